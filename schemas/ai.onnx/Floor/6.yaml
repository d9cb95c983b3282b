extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`.

attributes:
  consumed_inputs: null

instead:
  - when: X.dtype == FLOAT
    opset: 13
    body: |
      may_be_broken = Less(Abs(X), const(2.0 ** 23))
      whole = Cast(Cast(Where(may_be_broken, X, const(0.0)), to=INT32), to=FLOAT)
      lowered = Sub(whole, Cast(Greater(whole, X), to=FLOAT))
      Y = Where(And(may_be_broken, Less(lowered, X)), lowered, X)

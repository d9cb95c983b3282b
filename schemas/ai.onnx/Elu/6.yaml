extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  consumed_inputs: null

function:
  body: |
    if opset < 9:
        rise = Exp(Neg(Relu(Neg(X))))
        dip = Sub(rise, like(1.0, X), broadcast=1) if opset < 7 else Sub(rise, like(1.0, X))
        Y = LeakyRelu(Add(Relu(X), dip), alpha=alpha)
    else:
        dip = Mul(like(alpha, X), Sub(Exp(X), like(1.0, X)))
        Y = Where(Less(X, like(0.0, X)), dip, X)

extends: 6
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

function:
  body: |
    dip = Mul(like(alpha, X), Sub(Exp(X), like(1.0, X)))
    Y = Where(Less(X, like(0.0, X)), dip, X)

extends: 9
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

function:
  body: |
    Y = Where(Less(X, like(0, X)), Mul(slope, X), X)

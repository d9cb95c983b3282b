extends: 13
changes: Accepts int8, int16, int32 and int64.

types:
  T:
    add: [signed]

function:
  body: |
    Y = Max(X, like(0, X))

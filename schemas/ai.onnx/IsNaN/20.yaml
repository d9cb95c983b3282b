extends: 13
changes: Accepts the four signed 8-bit float types.

types:
  T1:
    add: [float8s]

migrate:
  down:
    - when: surely(bits(X.dtype) == 8)
      set:
        X: Cast(X, to=FLOAT)

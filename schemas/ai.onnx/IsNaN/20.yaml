extends: 13
changes: Accepts the four signed 8-bit float types.

types:
  T1:
    add: [float8s]

migrate:
  down_in_words: Cast 8-bit floats to float first.
  down:
    - when: surely(bits(X.dtype) == 8)
      set:
        X: Cast(X, to=FLOAT)

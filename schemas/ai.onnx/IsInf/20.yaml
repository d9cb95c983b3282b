extends: 10
changes: Accepts bfloat16, float16 and the four signed 8-bit float types.

types:
  T1:
    add: [float8s, bfloat16, float16]

migrate:
  down_in_words: Cast other types than float and double to float first.
  down:
    - when: surely(X.dtype not in (FLOAT, DOUBLE))
      set:
        X: Cast(X, to=FLOAT)

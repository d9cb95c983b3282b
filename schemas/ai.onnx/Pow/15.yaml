extends: 13
changes: The exponent may be bfloat16.

types:
  T1:
    add: [bfloat16]

migrate:
  down_in_words: Cast an exponent of bfloat16 to float.
  down:
    - when: surely(Y.dtype == BFLOAT16)
      set:
        Y: Cast(Y, to=FLOAT)

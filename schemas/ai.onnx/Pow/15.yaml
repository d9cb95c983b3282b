extends: 13
changes: The exponent may be bfloat16.

types:
  T1:
    add: [bfloat16]

migrate:
  down:
    - when: surely(Y.dtype == BFLOAT16)
      set:
        Y: Cast(Y, to=FLOAT)

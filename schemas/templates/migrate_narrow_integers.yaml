# For the version of an arithmetic operator that first takes 8-bit and 16-bit integers.
parameters:
  A: The first input.
  B: The second input.

migrate:
  down_in_words: Cast integers of 8 or 16 bits to int64, and cast the result back.
  down:
    # The cast back drops the high bits, just as the narrow type wraps.
    - when: surely(A.dtype in (INT8, INT16, UINT8, UINT16))
      body: C = like(Self(Cast(A, to=INT64), Cast(B, to=INT64)), A)

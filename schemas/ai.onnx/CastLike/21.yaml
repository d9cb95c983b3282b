extends: 19
changes: Accepts int4 and uint4.

types:
  T1:
    add: [int4, uint4]
  T2:
    add: [int4, uint4]

rulings:
  reference-narrow-integers:
    wrong: [reference]
    when: target_type.dtype in (INT4, UINT4, INT2, UINT2) and not is_integer(input.dtype)
    reason: It drops the fraction, where integers of 4 bits and fewer are rounded.

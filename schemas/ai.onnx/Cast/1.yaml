category: conversion
summary: Converts each element to another element type.
known_as: {pytorch: [to], numpy: [astype], tensorflow: [cast]}
description: |
  Each element becomes the value of the type `to` that stands for it:

  | to | result |
  |---|---|
  | a float type | The nearest value, the even one in a tie, or an infinity if the number is too large. |
  | an integer type, from a float | The number without its fraction. It is undefined if that does not fit. |
  | an integer type, from an integer | The low bits, read in two's complement: 200 becomes -56 in int8. |
  | bool | False for a zero of either sign, and true for all else, NaN included. |

  As a source, false counts as 0 and true as 1.

types:
  T1: [numbers, bool]
  T2: [numbers, bool]

inputs:
  - name: input
    type: T1
    description: The elements to convert.

outputs:
  - name: output
    type: T2
    dtype: to
    shape: input.shape
    value: input.value
    spread: input.spread
    description: The converted elements, in the shape of `input`.

attributes:
  to:
    type: string
    required: true
    description: The name of the result's element type, such as `FLOAT` or `INT64`.

casting: {role: none}

draw:
  input:
    among: >-
      ("0", "1", "2", "4") if input.dtype == STRING else (-1000, -2.5, 0.375, 1.25, 3.5, 70000) if
      FLOAT8E4M3FN <= element_type(to) <= FLOAT8E5M2FNUZ and input.dtype in (FLOAT, DOUBLE) else None
    min: >-
      0.125 if element_type(to) == FLOAT8E8M0 else 0 if element_type(to) in (UINT2, UINT4, UINT8, UINT16,
      UINT32, UINT64) else -2 if element_type(to) == INT2 else None
    max: 1 if element_type(to) in (INT2, UINT2) else 7 if element_type(to) in (INT4, UINT4) else None

open:
  text:
    when: element_type(to) == STRING and input.dtype != STRING and not is_integer(input.dtype)
    reason: How a float or a truth value is spelled.

examples:
  - title: Fractions are dropped
    attributes: {to: INT32}
    inputs:
      input: {type: float, data: [1.75, -1.75, 3]}
    outputs:
      output: {type: int32, data: [1, -1, 3]}

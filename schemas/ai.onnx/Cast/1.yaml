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

examples:
  - title: Fractions are dropped
    attributes: {to: INT32}
    inputs:
      input: {type: float, data: [1.75, -1.75, 3]}
    outputs:
      output: {type: int32, data: [1, -1, 3]}

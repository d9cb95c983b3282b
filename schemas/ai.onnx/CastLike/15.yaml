category: conversion
summary: Converts each element to the element type of another tensor.
known_as: {pytorch: [type_as]}
description: |
  This is `Cast`, with `to` taken from the element type of `target_type`. It serves where that type
  is not known when the node is written, as for a constant in a function body.

types:
  T1: [numbers, bfloat16, bool, string]
  T2: [numbers, bfloat16, bool, string]

inputs:
  - name: input
    type: T1
    differentiable: true
    description: The elements to convert.
  - name: target_type
    type: T2
    differentiable: false
    description: Any tensor of the wanted element type. Its shape and elements play no part.

outputs:
  - name: output
    type: T2
    differentiable: true
    shape: input.shape
    value: input.value
    spread: input.spread
    description: The converted elements, in the shape of `input`.

function:
  body: |
    output = Cast(input, to=target_type.dtype)

casting: {role: none}

draw:
  input:
    among: >-
      ("0", "1", "2", "4") if input.dtype == STRING else (-1000, -2.5, 0.375, 1.25, 3.5, 70000) if
      FLOAT8E4M3FN <= target_type.dtype <= FLOAT8E5M2FNUZ and input.dtype in (FLOAT, DOUBLE) else None
    min: >-
      0.125 if target_type.dtype == FLOAT8E8M0 else 0 if target_type.dtype in (UINT2, UINT4, UINT8, UINT16,
      UINT32, UINT64) else -2 if target_type.dtype == INT2 else None
    max: 1 if target_type.dtype in (INT2, UINT2) else 7 if target_type.dtype in (INT4, UINT4) else None

open:
  text:
    when: target_type.dtype == STRING and input.dtype != STRING and not is_integer(input.dtype)
    reason: How a float or a truth value is spelled.

examples:
  - title: Floats become integers
    inputs:
      input: {type: float, data: [1.75, -1.75, 3]}
      target_type: {type: int32, data: [0]}
    outputs:
      output: {type: int32, data: [1, -1, 3]}

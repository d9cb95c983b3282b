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

examples:
  - title: Floats become integers
    inputs:
      input: {type: float, data: [1.75, -1.75, 3]}
      target_type: {type: int32, data: [0]}
    outputs:
      output: {type: int32, data: [1, -1, 3]}

category: conversion
summary: Reads the bits of each element as another type of the same width.
known_as: {tensorflow: [bitcast]}
description: |
  No value is converted: the float 1.0, whose bits are `0x3F800000`, becomes the int32 1065353216. Bytes
  are in little-endian order. To keep the values instead, use Cast.

types:
  T1: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int2, int4, uint2, uint4]
  T2: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int2, int4, uint2, uint4]

inputs:
  - name: input
    type: T1
    differentiable: false
    description: The elements whose bits are read.

outputs:
  - name: output
    type: T2
    dtype: to
    shape: input.shape
    differentiable: false
    description: The same bits under the new type, in the same shape.

attributes:
  to:
    type: int
    required: true
    element_type: true
    description: The element type of the result.

require:
  same-width:
    that: bits(input.dtype) == bits(element_type(to))
    message: >-
      {input.dtype} and {element_type(to)} differ in width, so one cannot be read as the other.

casting: {role: none}

open:
  truth-value:
    when: to == BOOL and input.dtype != BOOL
    reason: Which truth value a byte above 1 stands for.

examples:
  - title: A negative byte read as unsigned
    attributes: {to: 2}
    inputs:
      input: {type: int8, data: [-1, 0, 127]}
    outputs:
      output: {type: uint8, data: [255, 0, 127]}
  - title: The widths must agree
    attributes: {to: 7}
    inputs:
      input: {type: float, shape: [3]}
    breaks: same-width

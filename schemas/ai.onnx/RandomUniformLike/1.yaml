use: random_uniform
summary: Makes a tensor of uniformly distributed numbers, in the shape of another.
known_as: {pytorch: [rand_like]}
deterministic: false

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: input
    type: T1
    description: The tensor whose shape is taken. Its values do not matter.

outputs:
  - name: output
    type: T2
    dtype: default(dtype, input.dtype)
    shape: input.shape
    description: The draws, in the shape of `input`.

attributes:
  dtype:
    type: int
    computed_default: input.dtype
    element_type: true
    description: >-
      The element type of the result. Without it, that of the input, which must then be a floating-point
      one.

casting: {role: none}

examples:
  - title: Floats in the shape of integers
    attributes: {dtype: 1}
    inputs:
      input: {type: int64, data: [[1, 2, 3]]}
    outputs:
      output: {type: float, shape: [1, 3]}

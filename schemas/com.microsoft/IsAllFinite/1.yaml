category: logic
summary: Tells whether several tensors are all free of infinities and NaNs.
description: |
  Training with mixed precision uses it to notice gradients that have overflowed.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.
experimental: true

types:
  V: [floats, bfloat16]
  T: [bool]

inputs:
  - name: input
    type: V
    variadic: true
    min_arity: 1
    description: The tensors, of any shapes.

outputs:
  - name: output
    type: T
    shape: ()
    description: A scalar, which is true if every element is finite.

attributes:
  isinf_only:
    type: int
    default: 0
    flag: true
    description: If not 0, only infinities count.
  isnan_only:
    type: int
    default: 0
    flag: true
    description: If not 0, only NaNs count.

examples:
  - title: Two gradients
    inputs:
      input: [{type: float, shape: [8, 4]}, {type: float, shape: [4]}]
    outputs:
      output: {type: bool, shape: []}

use: quantized_reduction
summary: Sums 8-bit integers over some axes, into 32 bits.
description: |
  The elements $x_i$ that differ only on `axes` give

  $$y = \sum_i x_i$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T1: [int8, uint8]
  T2: [int32, uint32]

inputs:
  - name: data
    type: T1
    description: The values $x$.

outputs:
  - name: reduced
    type: T2
    dtype: INT32 if data.dtype == INT8 else UINT32
    shape: reduced_shape
    description: The sums $y$, which are signed if `data` is.

examples:
  - title: The sum of each row
    attributes: {axes: [-1], keepdims: 1}
    inputs:
      data: {type: int8, shape: [N, 64]}
    outputs:
      reduced: {type: int32, shape: [N, 1]}
  - title: A matrix has no third axis
    attributes: {axes: [2], keepdims: 1}
    inputs:
      data: {type: uint8, shape: [N, 3]}
    breaks: axis-out-of-range

category: quantization
summary: Decodes a tensor from block floating point.
description: |
  This undoes QuantizeBFP, up to its rounding. Each element is its own mantissa, scaled by the exponent that
  its block shares. The layout of the bytes is up to the hardware that `bfp_type` names.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T1: [uint8]
  T2: [int64]
  T3: [bfloat16, float, float16]

inputs:
  - name: x
    type: T1
    shape: (_,)
    description: The encoded bytes, as a vector.
  - name: shape
    type: T2
    shape: (rank,)
    description: The dims of the tensor.
  - name: strides
    type: T2
    shape: (rank,)
    description: The stride of each axis of the tensor.

outputs:
  - name: y
    type: T3
    dtype: dtype
    shape: shape.value
    description: The decoded tensor.

attributes:
  bfp_type:
    type: int
    required: true
    description: The number of the block format.
  block_dim:
    type: int
    default: -1
    description: The axis along which blocks run.
  dtype:
    type: int
    default: 1
    element_type: true
    description: The element type of `y`.

draw:
  x: {keep: true}
  shape: {keep: true}
  strides: {keep: true}

examples:
  - title: A matrix
    attributes: {bfp_type: 0}
    inputs:
      x: {type: uint8, shape: [B]}
      shape: {type: int64, data: [4, 64]}
      strides: {type: int64, data: [64, 1]}
    outputs:
      y: {type: float, shape: [4, 64]}
  - title: A stride too few
    attributes: {bfp_type: 0}
    inputs:
      x: {type: uint8, shape: [B]}
      shape: {type: int64, data: [4, 64]}
      strides: {type: int64, data: [1]}
    breaks: dim-mismatch

category: quantization
summary: Encodes a tensor in block floating point.
description: |
  Neighbours along `block_dim` form blocks. A block stores one exponent, and a short mantissa for each
  element. The layout of the bytes, and so their number, is up to the hardware that `bfp_type` names.
  DequantizeBFP takes all three outputs.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T1: [bfloat16, float, float16]
  T2: [uint8]
  T3: [int64]

inputs:
  - name: x
    type: T1
    description: The tensor to encode.

outputs:
  - name: y
    type: T2
    shape: (unknown,)
    description: The encoded bytes, as a vector.
  - name: shape
    type: T3
    shape: (x.rank,)
    value: x.shape
    description: The dims of `x`.
  - name: strides
    type: T3
    shape: (x.rank,)
    description: The stride of each axis of `x`.

attributes:
  bfp_type:
    type: int
    required: true
    description: The number of the block format.
  block_dim:
    type: int
    default: -1
    description: The axis along which blocks run, usually the one that a later matrix product sums over.

examples:
  - title: A matrix
    attributes: {bfp_type: 0}
    inputs:
      x: {type: float, shape: [N, 64]}
    outputs:
      y: {type: uint8, shape: [null]}
      shape: {type: int64, shape: [2]}
      strides: {type: int64, shape: [2]}

category: quantization
summary: Multiplies by a matrix of 8-bit floats that are scaled in blocks.
description: |
  A code $q$ stands for the weight $W_{nk} = q \, s$, with the scale $s$ of its block. The result is

  $$Y = A W^T + b$$

  With `a_scale`, each element of $A$ is first divided by it, rounded to `float8e4m3fn`, and multiplied by
  it again.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]
  T1: [float8e4m3fn]
  T2: [float]

inputs:
  - name: A
    type: T
    shape: (*lead, features)
    description: The values $A$, with their features on the last axis.
  - name: B
    type: T1
    shape: (columns, features)
    description: The codes, with a row for each output feature.
  - name: b_scale
    type: T2
    shape: (columns, ceil_div(features, block_size))
    description: The scales $s$, by row and block.
  - name: a_scale
    type: T2
    optional: true
    description: The single scale with which `A` is quantized. Without it, `A` is used as it is.
  - name: bias
    type: T
    optional: true
    shape: (columns,)
    description: The bias $b$ of each output feature. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: (*lead, columns)
    description: The values $Y$, with the output features on the last axis.

attributes:
  block_size:
    type: int
    default: 128
    min: 1
    description: How many neighbours in a row share a scale. The last block may be shorter.

require:
  single-scale:
    that: a_scale is None or a_scale.size == 1
    message: a_scale has shape {a_scale.shape}, but must hold one number.

examples:
  - title: A full and a partial block
    inputs:
      A: {type: float16, shape: [N, S, 200]}
      B: {type: float8e4m3fn, shape: [10, 200]}
      b_scale: {type: float, shape: [10, 2]}
    outputs:
      Y: {type: float16, shape: [N, S, 10]}
  - title: Scales for another block size
    attributes: {block_size: 32}
    inputs:
      A: {type: float16, shape: [N, S, 200]}
      B: {type: float8e4m3fn, shape: [10, 200]}
      b_scale: {type: float, shape: [10, 2]}
    breaks: dim-mismatch
  - title: A scale for each feature
    inputs:
      A: {type: float16, shape: [N, S, 200]}
      B: {type: float8e4m3fn, shape: [10, 200]}
      b_scale: {type: float, shape: [10, 2]}
      a_scale: {type: float, shape: [200]}
    breaks: single-scale

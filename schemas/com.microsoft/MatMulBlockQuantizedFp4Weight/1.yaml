category: quantization
summary: Multiplies by a matrix of 4-bit floats that are scaled in blocks.
description: |
  A code $q$ in the format E2M1 stands for the weight $W_{nk} = q \, s \, g$, with the scale $s$ of its
  block and one scale $g$ for all. The weights are decoded to the type of `A`, and the result is

  $$Y = A W^T + b$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]
  T1: [uint8]
  T2: [uint8]
  T3: [float]

inputs:
  - name: A
    type: T
    shape: (*lead, 2 * pairs)
    description: The values $A$, with their features on the last axis.
  - name: B
    type: T1
    shape: (columns, pairs)
    description: The codes, with a row for each output feature. A byte holds two, the first in its low bits.
  - name: weight_scale
    type: T2
    shape: (columns, ceil_div(2 * pairs, block_size))
    description: The scales $s$ by row and block, as the bytes of `float8e4m3fn` numbers.
  - name: weight_scale_2
    type: T3
    description: The single scale $g$.
  - name: input_scale
    type: T3
    optional: true
    description: A single scale for hardware that also quantizes `A`. Elsewhere it has no effect.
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
    default: 16
    min: 1
    description: How many neighbours in a row share a scale. The last block may be shorter.

require:
  single-scale:
    that: weight_scale_2.size == 1
    message: weight_scale_2 has shape {weight_scale_2.shape}, but must hold one number.

examples:
  - title: 64 features in four blocks
    inputs:
      A: {type: float16, shape: [N, S, 64]}
      B: {type: uint8, shape: [10, 32]}
      weight_scale: {type: uint8, shape: [10, 4]}
      weight_scale_2: {type: float, shape: []}
    outputs:
      Y: {type: float16, shape: [N, S, 10]}
  - title: Scales for another block size
    attributes: {block_size: 32}
    inputs:
      A: {type: float16, shape: [N, S, 64]}
      B: {type: uint8, shape: [10, 32]}
      weight_scale: {type: uint8, shape: [10, 4]}
      weight_scale_2: {type: float, shape: []}
    breaks: dim-mismatch
  - title: A second scale for each row
    inputs:
      A: {type: float16, shape: [N, S, 64]}
      B: {type: uint8, shape: [10, 32]}
      weight_scale: {type: uint8, shape: [10, 4]}
      weight_scale_2: {type: float, shape: [10]}
    breaks: single-scale

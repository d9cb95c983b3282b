category: quantization
summary: Quantizes matrices to 8 bits and rearranges them in memory for cuBLASLt.
description: |
  An element $x$ becomes $x / s$, rounded and clipped to `int8`. The last two axes hold the matrices. Their
  order in memory changes from `order_input` to `order_output`, while the shape stays as it is.

  The orders are those of cuBLASLt. Order 0 is by columns, and 1 is by rows. The others are tiled: 2 is
  `COL32`, 3 is `COL4_4R2_8C`, and 4 is `COL32_2R_4R4`.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  Q: [int8]
  F: [float, float16]
  S: [float]

inputs:
  - name: input
    type: F
    description: The values $x$. A vector counts as one row.
  - name: scale_input
    type: S
    description: The single scale $s$.

outputs:
  - name: output
    type: Q
    shape: input.shape
    description: The codes, in the shape of `input`.

attributes:
  order_input:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `input` in memory.
  order_output:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `output` in memory.

draw:
  scale_input:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: From rows to tiles
    attributes: {order_input: 1, order_output: 2}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      scale_input: {type: float, shape: []}
    outputs:
      output: {type: int8, shape: [N, S, 64]}
  - title: There are only five orders
    attributes: {order_input: 1, order_output: 5}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      scale_input: {type: float, shape: []}
    breaks: attribute-value

category: quantization
summary: Turns 8-bit matrices in an order of cuBLASLt back into floats.
description: |
  A code $q$ becomes $q \, s$. The last two axes hold the matrices. Their order in memory changes from
  `order_input` to `order_output`, while the shape stays as it is. QuantizeWithOrder lists the orders.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  Q: [int8]
  F: [float, float16]
  S: [float]

inputs:
  - name: input
    type: Q
    description: The codes $q$. A vector counts as one row.
  - name: scale_input
    type: S
    description: The single scale $s$.

outputs:
  - name: output
    type: F
    dtype: to
    shape: input.shape
    description: The values, in the shape of `input`.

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
  to:
    type: int
    required: true
    element_type: true
    description: The element type of `output`.

draw:
  scale_input:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: From tiles to rows
    attributes: {order_input: 2, order_output: 1, to: 10}
    inputs:
      input: {type: int8, shape: [N, S, 64]}
      scale_input: {type: float, shape: []}
    outputs:
      output: {type: float16, shape: [N, S, 64]}

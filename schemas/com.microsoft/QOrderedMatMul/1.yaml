category: quantization
summary: Multiplies matrices of 8-bit codes that lie in orders of cuBLASLt.
description: |
  Each tensor of codes stands for itself times its scale. The result is

  $$Y = \frac{s_A s_B \, A B + b + s_C \, C}{s_Y}$$

  rounded and clipped to `int8`. Shapes are those of the mathematical matrices, whatever their order in
  memory. onnxruntime takes `B` by columns and the others by rows.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  Q: [int8]
  S: [float]

inputs:
  - name: A
    type: Q
    shape: (*lead, rows, inner)
    description: The left matrix, or a batch of them.
  - name: scale_A
    type: S
    description: The single scale $s_A$.
  - name: B
    type: Q
    shape: (*right_lead, inner, columns)
    description: >-
      The right matrix: one for all, or one for each of the batch.
  - name: scale_B
    type: S
    description: >-
      The scale $s_B$: a single one, or one for each column.
  - name: scale_Y
    type: S
    description: The single scale $s_Y$.
  - name: bias
    type: S
    optional: true
    shape: (columns,)
    description: The bias $b$ of each column, which is not quantized.
  - name: C
    type: Q
    optional: true
    shape: (*added_lead, rows, columns)
    description: >-
      A matrix to add: one for all, or one for each of the batch.
  - name: scale_C
    type: S
    optional: true
    description: The single scale $s_C$.

outputs:
  - name: Y
    type: Q
    shape: (*lead, rows, columns)
    description: The codes of the result.

attributes:
  order_A:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `A` in memory, as in QuantizeWithOrder.
  order_B:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `B` in memory.
  order_Y:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `Y` and `C` in memory.

let:
  batches: (lead, right_lead) if C is None else (lead, right_lead, added_lead)

require:
  batch-shape:
    that: all(len(each) <= 1 and prod(each) in (1, prod(lead)) for each in batches)
    message: >-
      The matrices come in batches of {batches}. Each may have one batch axis, of 1 or of the length of A's.
  column-scales:
    that: scale_B.size in (1, columns)
    message: scale_B has shape {scale_B.shape}, but B has {columns} columns.
  added-scale:
    that: C is None or scale_C is not None
    message: C needs scale_C.

draw:
  scale_A:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_B:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_Y:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_C:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: One matrix for a whole batch
    attributes: {order_A: 1, order_B: 0, order_Y: 1}
    inputs:
      A: {type: int8, shape: [4, S, 64]}
      scale_A: {type: float, shape: []}
      B: {type: int8, shape: [64, 32]}
      scale_B: {type: float, shape: [32]}
      scale_Y: {type: float, shape: []}
    outputs:
      Y: {type: int8, shape: [4, S, 32]}
  - title: The batches differ
    attributes: {order_A: 1, order_B: 0, order_Y: 1}
    inputs:
      A: {type: int8, shape: [4, S, 64]}
      scale_A: {type: float, shape: []}
      B: {type: int8, shape: [2, 64, 32]}
      scale_B: {type: float, shape: [32]}
      scale_Y: {type: float, shape: []}
    breaks: batch-shape
  - title: A scale for each row
    attributes: {order_A: 1, order_B: 0, order_Y: 1}
    inputs:
      A: {type: int8, shape: [4, S, 64]}
      scale_A: {type: float, shape: []}
      B: {type: int8, shape: [64, 32]}
      scale_B: {type: float, shape: [64]}
      scale_Y: {type: float, shape: []}
    breaks: column-scales
  - title: Codes to add, without their scale
    attributes: {order_A: 1, order_B: 0, order_Y: 1}
    inputs:
      A: {type: int8, shape: [4, S, 64]}
      scale_A: {type: float, shape: []}
      B: {type: int8, shape: [64, 32]}
      scale_B: {type: float, shape: [32]}
      scale_Y: {type: float, shape: []}
      C: {type: int8, shape: [S, 32]}
    breaks: added-scale

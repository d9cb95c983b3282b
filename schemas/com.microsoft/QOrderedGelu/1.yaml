category: quantization
summary: Applies Gelu to 8-bit codes.
description: |
  A code $q$ becomes

  $$\operatorname{gelu}(q \, s_X) / s_Y$$

  rounded and clipped to `int8`. Each element stays in its place, so any order in memory will do.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  Q: [int8]
  S: [float]

inputs:
  - name: X
    type: Q
    description: The codes $q$.
  - name: scale_X
    type: S
    description: The single scale $s_X$.
  - name: scale_Y
    type: S
    description: The single scale $s_Y$.

outputs:
  - name: Y
    type: Q
    shape: X.shape
    description: The new codes, in the shape of `X`.

attributes:
  order_X:
    type: int
    min: 0
    max: 4
    description: The order of `X` in memory, as in QuantizeWithOrder.
  order_Y:
    type: int
    min: 0
    max: 4
    description: The order of `Y` in memory.

require:
  same-order:
    that: order_X is None or order_Y is None or order_X == order_Y
    message: order_X is {order_X} and order_Y is {order_Y}, but the order cannot change.

draw:
  scale_X:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_Y:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: Codes by rows
    attributes: {order_X: 1, order_Y: 1}
    inputs:
      X: {type: int8, shape: [N, S, 64]}
      scale_X: {type: float, shape: []}
      scale_Y: {type: float, shape: []}
    outputs:
      Y: {type: int8, shape: [N, S, 64]}
  - title: The order changes
    attributes: {order_X: 1, order_Y: 2}
    inputs:
      X: {type: int8, shape: [N, S, 64]}
      scale_X: {type: float, shape: []}
      scale_Y: {type: float, shape: []}
    breaks: same-order

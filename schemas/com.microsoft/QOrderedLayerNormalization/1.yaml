category: quantization
summary: Applies layer normalization to 8-bit codes.
description: |
  A code $q$ stands for $x = q \, s_X$. With the mean $\mu$ and the variance $\sigma^2$ over `axis` and all
  later axes, it becomes

  $$\frac{1}{s_Y} \left(\gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta\right)$$

  rounded and clipped to `int8`.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.
unchecked_attributes: true

types:
  F: [float, float16]
  S: [float]
  Q: [int8]

inputs:
  - name: X
    type: Q
    description: The codes $q$.
  - name: scale_X
    type: S
    description: The single scale $s_X$.
  - name: scale
    type: F
    description: The factors $\gamma$.
  - name: B
    type: F
    optional: true
    description: The shifts $\beta$. Without them, 0.
  - name: scale_Y
    type: S
    description: The single scale $s_Y$.

outputs:
  - name: Y
    type: Q
    shape: having_axes(X.shape, (axis,))
    description: The new codes, in the shape of `X`.

attributes:
  axis:
    type: int
    default: -1
    description: The first of the axes that the statistics cover. A negative one counts from the last.
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.
  order_X:
    type: int
    default: 1
    min: 0
    max: 4
    description: The order of `X` in memory, as in QuantizeWithOrder.
  order_Y:
    type: int
    default: 1
    min: 0
    max: 4
    description: The order of `Y` in memory.

require:
  same-order:
    that: order_X == order_Y
    message: order_X is {order_X} and order_Y is {order_Y}, but the order cannot change.

draw:
  scale_X:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_Y:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: Each token by itself
    inputs:
      X: {type: int8, shape: [N, S, 64]}
      scale_X: {type: float, shape: []}
      scale: {type: float, shape: [64]}
      scale_Y: {type: float, shape: []}
    outputs:
      Y: {type: int8, shape: [N, S, 64]}
  - title: The order changes
    attributes: {order_Y: 2}
    inputs:
      X: {type: int8, shape: [N, S, 64]}
      scale_X: {type: float, shape: []}
      scale: {type: float, shape: [64]}
      scale_Y: {type: float, shape: []}
    breaks: same-order

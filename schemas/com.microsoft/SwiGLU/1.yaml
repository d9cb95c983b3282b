category: activation
summary: Multiplies values by the Swish of their gates, with an optional limit on both.
description: |
  Each gate $g$ and the value $u$ at the same position give

  $$y = \frac{g}{1 + e^{-\alpha g}} \cdot (u + \beta)$$

  Under a positive `limit` $L$, $g$ is first lowered to at most $L$, and $u$ is clipped to $[-L, L]$. The
  arithmetic has at least 32 bits.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [bfloat16, float, float16]

inputs:
  - name: gate
    type: T
    shape: (*lead, stated_width)
    description: >-
      The gates $g$. Without `up`, they fill the first half of the last axis, and the values the second.
  - name: up
    type: T
    optional: true
    shape: (*lead, stated_width)
    description: The values $u$, in the shape of `gate`.

outputs:
  - name: output
    type: T
    shape: (*lead, stated_width // 2 if up is None else stated_width)
    description: The values $y$, one for each gate.

attributes:
  activation_alpha:
    type: float
    default: 1.0
    description: The sharpness $\alpha$ of the gate.
  activation_beta:
    type: float
    default: 0.0
    description: The shift $\beta$.
  limit:
    type: float
    default: 0.0
    description: The bound $L$. One that is not positive bounds nothing.
  round_activation:
    type: int
    default: 0
    flag: true
    description: Unless 0, the fraction is rounded to the element type before the last multiplication.

require:
  two-halves:
    that: up is not None or stated_width % 2 == 0
    message: Without up, the last axis of gate holds two halves, but it has {stated_width} elements.

function:
  imports: {ai.onnx: 21}
  body: |
    g = Cast(gate, to=FLOAT)
    if up is None:
        end = Shape(gate, start=-1)
        half = Div(end, const(2))
        u = Slice(g, half, end, const((-1,)))
        g = Slice(g, const((0,)), half, const((-1,)))
    else:
        u = Cast(up, to=FLOAT)
    if limit > 0:
        g = Min(g, const(limit, FLOAT))
        u = Clip(u, const(-limit, FLOAT), const(limit, FLOAT))
    opened = Mul(g, Sigmoid(Mul(g, const(activation_alpha, FLOAT))))
    if round_activation:
        opened = Cast(like(opened, gate), to=FLOAT)
    output = like(Mul(opened, Add(u, const(activation_beta, FLOAT)) if activation_beta else u), gate)

examples:
  - title: Gates and values apart
    inputs:
      gate: {type: float, data: [-1, 0, 1]}
      up: {type: float, data: [2, 2, 2]}
    outputs:
      output: {type: float, data: [-0.53788, 0, 1.46212]}
  - title: Two halves, limited and shifted
    attributes: {limit: 1.0, activation_alpha: 2.0, activation_beta: 3.0}
    inputs:
      gate: {type: float, data: [[5, -2, 5, -5]]}
    outputs:
      output: {type: float, data: [[3.52319, -0.07194]]}
  - title: An odd width has no halves
    attributes: {limit: 1.0, activation_alpha: 2.0, activation_beta: 3.0}
    inputs:
      gate: {type: float, shape: [N, 7]}
    breaks: two-halves

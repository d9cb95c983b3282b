category: activation
summary: Adds a bias along the last axis, then applies Gelu.
description: |
  With $x = A + B$, each element becomes

  $$C = \frac{x}{2} \left(1 + \operatorname{erf}\frac{x}{\sqrt{2}}\right)$$

types:
  T: [floats, bfloat16]

inputs:
  - name: A
    type: T
    shape: (*outer, width)
    description: The values, with at least one axis.
  - name: B
    type: T
    shape: (width,)
    description: One bias for each position on the last axis.

outputs:
  - name: C
    type: T
    shape: (*outer, width)
    description: The activations, in the shape of `A`.

function:
  imports: {ai.onnx: 21}
  body: |
    x = Add(A, B)
    gate = Erf(Div(x, like(1.4142135623730951, A)))
    C = Mul(Mul(like(0.5, A), x), Add(like(1.0, A), gate))

examples:
  - title: A bias for each column
    inputs:
      A: {type: float, data: [[-2, 0], [0, 1]]}
      B: {type: float, data: [1, -1]}
    outputs:
      C: {type: float, data: [[-0.1587, -0.1587], [0.8413, 0]]}
  - title: The bias has another width
    inputs:
      A: {type: float, shape: [N, S, 3072]}
      B: {type: float, shape: [768]}
    breaks: dim-mismatch

category: activation
summary: Adds a bias, then gates the first half of the last axis by the Gelu of the second.
description: |
  $X + \text{bias}$ is cut along its last axis into the halves $u$ and $g$. Then

  $$Y = u \cdot \frac{g}{2} \left(1 + \operatorname{erf}\frac{g}{\sqrt{2}}\right)$$

  This is the unit known as GEGLU.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [float, float16]

inputs:
  - name: X
    type: T
    shape: (batch, positions, width)
    description: The values, by item, position and feature.
  - name: bias
    type: T
    shape: (width,)
    description: One bias for each feature.

outputs:
  - name: Y
    type: T
    shape: (batch, positions, width // 2)
    description: The gated values, with half as many features.

require:
  even-width:
    that: width % 2 == 0
    message: A last axis of {width} elements has no two equal halves.

function:
  imports: {ai.onnx: 21}
  body: |
    u, g = Split(Add(X, bias), axis=-1, num_outputs=2)
    gate = Erf(Div(g, like(1.4142135623730951, X)))
    Y = Mul(u, Mul(Mul(like(0.5, X), g), Add(like(1.0, X), gate)))

draw:
  width:
    among: (2, 4, 8)

examples:
  - title: Two features, each with its gate
    inputs:
      X: {type: float, data: [[[2, 10, 0, 0]]]}
      bias: {type: float, data: [0, 0, 1, -1]}
    outputs:
      Y: {type: float, data: [[[1.6827, -1.5866]]]}
  - title: An odd width
    inputs:
      X: {type: float, shape: [N, S, 5]}
      bias: {type: float, shape: [5]}
    breaks: even-width

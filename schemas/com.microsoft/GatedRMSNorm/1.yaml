category: normalization
summary: Divides groups of features by their root mean square, then scales and gates them.
description: |
  The last axis is cut into groups of $C$ neighbours, such as the heads of an attention layer. Element $i$
  of a group becomes

  $$y_i = \gamma_i \, f(z_i) \, \frac{x_i}{\sqrt{\frac{1}{C} \sum_j x_j^2 + \epsilon}}$$

  This is computed in 32 bits and rounded once, at the end.

types:
  T: [bfloat16, float, float16]

inputs:
  - name: X
    type: T
    shape: (*lead, width)
    description: The values $x$.
  - name: scale
    type: T
    description: The factors $\gamma$, which all groups share. Their number is $C$.
  - name: gate
    type: T
    shape: (*lead, width)
    description: The gates $z$, in the shape of `X`.

outputs:
  - name: Y
    type: T
    shape: (*lead, width)
    description: The values $y$, in the shape of `X`.

attributes:
  activation:
    type: string
    default: silu
    description: The function $f$.
    values:
      silu: The gate times its sigmoid.
      swish: Another name for `silu`.
      sigmoid: The sigmoid of the gate.
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.

require:
  whole-groups:
    that: scale.size > 0 and width % scale.size == 0
    message: >-
      {width} features do not divide into groups of {scale.size}, the size of scale.

function:
  imports: {ai.onnx: 21}
  body: |
    gamma = Reshape(Cast(scale, to=FLOAT), const((-1,)))
    x = Reshape(Cast(X, to=FLOAT), Concat(const((-1,)), Shape(gamma), axis=0))
    normal = Div(x, Sqrt(Add(ReduceMean(Mul(x, x), const((1,))), const(epsilon, FLOAT))))
    z = Cast(gate, to=FLOAT)
    opened = Sigmoid(z) if activation == "sigmoid" else Mul(z, Sigmoid(z))
    Y = like(Mul(Reshape(Mul(normal, gamma), Shape(X), allowzero=1), opened), X)

examples:
  - title: Two groups, with half-open gates
    attributes: {activation: sigmoid}
    inputs:
      X: {type: float, data: [[1, 7, -3, 3]]}
      scale: {type: float, data: [1, 10]}
      gate: {type: float, data: [[0, 0, 0, 0]]}
    outputs:
      Y: {type: float, data: [[0.1, 7, -0.5, 5]]}
  - title: The features do not divide into groups
    attributes: {activation: sigmoid}
    inputs:
      X: {type: float, shape: [N, 100]}
      scale: {type: float, shape: [64]}
      gate: {type: float, shape: [N, 100]}
    breaks: whole-groups

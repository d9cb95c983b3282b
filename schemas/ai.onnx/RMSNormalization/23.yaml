category: normalization
summary: Divides a tensor by the root mean square over its last axes, then scales it.
known_as: {pytorch: [rms_norm, RMSNorm]}
description: |
  The mean of the squares is measured over `axis` and all later axes. Nothing is subtracted first, which
  sets this apart from LayerNormalization. An element becomes

  $$y = \gamma \, \frac{x}{\sqrt{\operatorname{mean}(x^2) + \epsilon}}$$

  The fraction is computed in `stash_type` and rounded to the type of `scale`, which is also that of the
  result.

types:
  T: [floats, bfloat16]
  V: [floats, bfloat16]

inputs:
  - name: X
    type: T
    description: The values $x$.
  - name: scale
    type: V
    description: The factors $\gamma$, in any shape that stretches to that of `X`.

outputs:
  - name: Y
    type: V
    shape: having_axes(X.shape, (axis,))
    description: The values $y$, in the shape of `X`.

attributes:
  axis:
    type: int
    default: -1
    description: The first of the axes that the mean covers. A negative one counts from the last.
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.
  stash_type:
    type: int
    default: 1
    element_type: true
    description: The element type in which the fraction is computed.

let:
  covered: range(axis, 0) if axis < 0 else range(axis, X.rank)

require:
  scale-shape:
    that: broadcasts_to(scale.shape, X.shape)
    message: scale has shape {scale.shape}, which does not stretch to X's shape {X.shape}.

function:
  body: |
    x = X if surely(X.dtype == stash_type) else Cast(X, to=stash_type)
    along = const(covered) if known(covered) else Range(const(axis), Size(Shape(X)), const(1))
    root = Sqrt(Add(ReduceMean(Mul(x, x), along), const(epsilon, stash_type)))
    normal = Div(x, root)
    Y = Mul(normal if surely(scale.dtype == stash_type) else like(normal, scale), scale)

draw:
  scale:
    shapes: (X.shape[axis:], X.shape[-1:])
  stash_type:
    among: (1, 10, 11)

examples:
  - title: Each row by itself
    inputs:
      X: {type: float, data: [[3, -3], [1, 7]]}
      scale: {type: float, data: [1, 10]}
    outputs:
      Y: {type: float, data: [[1, -10], [0.2, 14]]}
  - title: The scale has another width
    inputs:
      X: {type: float, shape: [N, 768]}
      scale: {type: float, shape: [512]}
    breaks: scale-shape

category: normalization
summary: Standardizes a tensor over its last axes, then scales and shifts it.
known_as: {pytorch: [layer_norm, LayerNorm], tensorflow: [LayerNormalization]}
description: |
  The mean $\mu$ and the variance $\sigma^2$ are measured over `axis` and all later axes. The variance
  divides by the number of elements. An element becomes

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

  The fraction is computed in `stash_type` and rounded to the type of `X`, in which the scale and the
  shift then apply.
unchecked_attributes: true

types:
  T: [floats, bfloat16]
  U: [bfloat16, float]

inputs:
  - name: X
    type: T
    description: The values $x$.
  - name: Scale
    type: T
    description: The factors $\gamma$, in any shape that stretches to that of `X`.
  - name: B
    type: T
    optional: true
    description: The shifts $\beta$, in any shape that stretches to that of `X`. Without them, 0.

outputs:
  - name: Y
    type: T
    shape: having_axes(X.shape, (axis,))
    description: The values $y$, in the shape of `X`.
  - name: Mean
    type: U
    optional: true
    dtype: stash_type
    shape: statistics
    description: The means $\mu$, with a dim of 1 on each axis that they cover.
  - name: InvStdDev
    type: U
    optional: true
    dtype: stash_type
    shape: statistics
    description: The factors $1 / \sqrt{\sigma^2 + \epsilon}$, in the shape of `Mean`.

attributes:
  axis:
    type: int
    default: -1
    description: The first of the axes that the statistics cover. A negative one counts from the last.
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.
  stash_type:
    type: int
    default: 1
    element_type: true
    description: The element type in which the statistics are computed and returned.

let:
  covered: range(axis, 0) if axis < 0 else range(axis, X.rank)
  statistics: replace(having_axes(X.shape, (axis,)), covered, repeat(1, len(covered)))

require:
  scale-shape:
    that: broadcasts_to(Scale.shape, X.shape)
    message: Scale has shape {Scale.shape}, which does not stretch to X's shape {X.shape}.
  bias-shape:
    that: B is None or broadcasts_to(B.shape, X.shape)
    message: B has shape {B.shape}, which does not stretch to X's shape {X.shape}.

function:
  body: |
    is_stashed = surely(X.dtype == stash_type)
    x = X if is_stashed else Cast(X, to=stash_type)
    if opset < 18:
        Mean = ReduceMean(x, axes=covered)
        centered = Sub(x, Mean)
        variance = ReduceMean(Mul(centered, centered), axes=covered)
    else:
        along = const(covered) if known(covered) else Range(const(axis), Size(Shape(X)), const(1))
        Mean = ReduceMean(x, along)
        centered = Sub(x, Mean)
        variance = ReduceMean(Mul(centered, centered), along)
    InvStdDev = Reciprocal(Sqrt(Add(variance, const(epsilon, stash_type))))
    normal = Mul(centered, InvStdDev)
    scaled = Mul(normal if is_stashed else like(normal, X), Scale)
    Y = scaled if B is None else Add(scaled, B)

draw:
  Scale:
    shapes: (X.shape[axis:], X.shape[-1:])
  B:
    shapes: (Scale.shape,)
  stash_type:
    among: (1, 16)

open:
  nothing:
    when: X.size == 0
    reason: The mean of no elements.

tolerance: 1.0e-3

examples:
  - title: Each row by itself
    inputs:
      X: {type: float, data: [[1, 3], [10, 50]]}
      Scale: {type: float, data: [1, 2]}
      B: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [[-1, 102], [-1, 102]]}
      Mean: {type: float, data: [[2], [30]]}
      InvStdDev: {type: float, data: [[1], [0.05]]}
  - title: The scale has another width
    inputs:
      X: {type: float, shape: [N, 768]}
      Scale: {type: float, shape: [512]}
    breaks: scale-shape
  - title: The shift has another width
    inputs:
      X: {type: float, shape: [N, 768]}
      Scale: {type: float, shape: [768]}
      B: {type: float, shape: [512]}
    breaks: bias-shape

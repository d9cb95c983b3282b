use:
  - stashed_normalization:
      gamma: Scale
summary: Standardizes a tensor over its last axes, then scales and shifts it.
description: |
  onnxruntime's optimizer writes this operator into models below opset 17, where the standard has none of
  the name. With the mean $\mu$ and the variance $\sigma^2$ over `axis` and all later axes,

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

  Narrower types are computed in float. Unlike in opset 17, the result has the type of `Scale`.

inputs:
  - name: X
    type: T
    description: The values $x$.
  - name: Scale
    type: V
    description: The factors $\gamma$, in any shape that stretches to that of `X`.
  - name: B
    type: V
    optional: true
    description: The shifts $\beta$, in any shape that stretches to that of `X`. Without them, 0.

outputs:
  - name: Y
    type: V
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

require:
  bias-shape:
    that: B is None or broadcasts_to(B.shape, X.shape)
    message: B has shape {B.shape}, which does not stretch to X's shape {X.shape}.

function:
  from_opset: 7
  body: |
    x = X if X.dtype == wide else Cast(X, to=wide)
    along = covered if opset >= 11 else normalize_axes(covered, X.rank)
    mean = ReduceMean(x, axes=along) if opset < 18 else ReduceMean(x, const(along))
    centered = Sub(x, mean)
    squares = Mul(centered, centered)
    variance = ReduceMean(squares, axes=along) if opset < 18 else ReduceMean(squares, const(along))
    deviation = Sqrt(Add(variance, const(epsilon, wide)))
    y = Mul(Div(centered, deviation), Scale if Scale.dtype == wide else Cast(Scale, to=wide))
    if B is not None:
        y = Add(y, B if Scale.dtype == wide else Cast(B, to=wide))
    Y = y if Scale.dtype == wide else like(y, Scale)
    Mean = Cast(mean, to=stash_type)
    InvStdDev = Cast(Reciprocal(deviation), to=stash_type)

migrate:
  down_in_words: If it computes in float throughout, use the standard's LayerNormalization of opset 17.
  down:
    - when: surely(X.dtype == Scale.dtype and wide == stash_type == FLOAT)
      opset: 17
      body: Y, Mean, InvStdDev = LayerNormalization(X, Scale, B, axis=axis, epsilon=epsilon)

examples:
  - title: Each row by itself
    inputs:
      X: {type: float, data: [[2, 6], [0, 20]]}
      Scale: {type: float, data: [3, 1]}
      B: {type: float, data: [0, 10]}
    outputs:
      Y: {type: float, data: [[-3, 11], [-3, 11]]}
      Mean: {type: float, data: [[4], [10]]}
      InvStdDev: {type: float, data: [[0.5], [0.1]]}
  - title: All axes together, in half precision
    attributes: {axis: 0}
    inputs:
      X: {type: float16, data: [[2, 6], [6, 2]]}
      Scale: {type: float16, data: [[3, 1], [2, 4]]}
    outputs:
      Y: {type: float16, data: [[-3, 1], [2, -4]]}
  - title: The scale has another width
    inputs:
      X: {type: float, shape: [N, 384]}
      Scale: {type: float, shape: [256]}
    breaks: scale-shape
  - title: The shift has another width
    inputs:
      X: {type: float, shape: [N, 384]}
      Scale: {type: float, shape: [384]}
      B: {type: float, shape: [256]}
    breaks: bias-shape

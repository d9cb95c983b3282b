use:
  - stashed_normalization:
      gamma: scale
summary: Divides a tensor by the root mean square over its last axes, then scales it.
description: |
  The standard's match is RMSNormalization, from opset 23. No mean is taken off, so LayerNormalization gives
  other numbers. With the mean over `axis` and all later axes,

  $$y = \gamma \, \frac{x}{\sqrt{\operatorname{mean}(x^2) + \epsilon}}$$

  Narrower types are computed in float.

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
  - name: inv_std_var
    type: U
    optional: true
    dtype: stash_type
    shape: statistics
    description: The reciprocals of the roots, with a dim of 1 on each axis that the mean covers.

function:
  from_opset: 7
  body: |
    x = X if X.dtype == wide else Cast(X, to=wide)
    along = covered if opset >= 11 else normalize_axes(covered, X.rank)
    squares = Mul(x, x)
    power = ReduceMean(squares, axes=along) if opset < 18 else ReduceMean(squares, const(along))
    root = Sqrt(Add(power, const(epsilon, wide)))
    y = Mul(Div(x, root), scale if scale.dtype == wide else Cast(scale, to=wide))
    Y = y if scale.dtype == wide else like(y, scale)
    inv_std_var = Cast(Reciprocal(root), to=stash_type)

migrate:
  down_in_words: For floats, and without `inv_std_var`, use RMSNormalization of opset 23.
  down:
    - when: surely(X.dtype == scale.dtype == FLOAT) and not wanted(inv_std_var)
      opset: 23
      body: Y = RMSNormalization(X, scale, axis=axis, epsilon=epsilon)

examples:
  - title: Roots of 2 and 5
    inputs:
      X: {type: float, data: [[2, -2], [7, 1]]}
      scale: {type: float, data: [10, 1]}
    outputs:
      Y: {type: float, data: [[10, -1], [14, 0.2]]}
      inv_std_var: {type: float, data: [[0.5], [0.2]]}
  - title: Half precision, whose squares would overflow
    attributes: {axis: 0}
    inputs:
      X: {type: float16, data: [[512, -512], [512, 512]]}
      scale: {type: float16, data: [1, 2]}
    outputs:
      Y: {type: float16, data: [[1, -2], [1, 2]]}
  - title: The scale has another width
    inputs:
      X: {type: float, shape: [N, 384]}
      scale: {type: float, shape: [256]}
    breaks: scale-shape

deprecated: true
category: normalization
summary: Standardizes groups of channels of each item, then scales and shifts them.
known_as: {pytorch: [group_norm, GroupNorm], tensorflow: [GroupNormalization]}
description: |
  The channels are cut into `num_groups` runs of equal length. The mean $\mu$ and the variance $\sigma^2$
  are measured for each item of the batch and each group, over its channels and all later axes. The
  variance divides by the number of elements. An element becomes

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

  This version is deprecated, because it has one $\gamma$ and $\beta$ for each group, where the method has
  one for each channel. To move to opset 21, repeat each entry for the channels of its group.

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    shape: (_, c, *_)
    differentiable: true
    description: A batch, with the channels on axis 1.
  - name: scale
    type: T
    shape: (num_groups,)
    differentiable: true
    description: The factor $\gamma$ for each group.
  - name: bias
    type: T
    shape: (num_groups,)
    differentiable: true
    description: The shift $\beta$ for each group.

outputs:
  - name: Y
    type: T
    shape: X.shape
    differentiable: true
    description: The values $y$, in the shape of `X`.

attributes:
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.
  num_groups:
    type: int
    required: true
    min: 1
    description: The number of groups, which divides the number of channels.

require:
  whole-groups:
    that: c % num_groups == 0
    message: >-
      {c} channels cannot form {num_groups} equal groups.

function:
  body: |
    # Each dim is spelled out, since -1 stands for none in an empty tensor.
    members = Div(ReduceProd(Shape(X, start=1)), const((num_groups,)))
    by_group = Concat(Shape(X, end=1), const((num_groups,)), members, axis=0)
    grouped = Reshape(X, by_group, allowzero=1)
    last = const((2,))
    centered = Sub(grouped, ReduceMean(grouped, last))
    variance = ReduceMean(Mul(centered, centered), last)
    standard = Div(centered, Sqrt(Add(variance, like(epsilon, X))))
    column = const((1,))
    Y = Reshape(Add(Mul(standard, Unsqueeze(scale, column)), Unsqueeze(bias, column)), Shape(X), allowzero=1)

draw:
  c:
    is: max(ceil_div(c, num_groups), 1) * num_groups

tolerance: 1.0e-3

examples:
  - title: Two groups of two channels
    attributes: {num_groups: 2}
    inputs:
      X: {type: float, data: [[[1], [3], [10], [50]]]}
      scale: {type: float, data: [1, 2]}
      bias: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [[[-1], [1], [98], [102]]]}

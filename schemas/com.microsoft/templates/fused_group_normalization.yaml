# Images that are standardized in groups of channels.
defines:
  n: The number of images.
  c: The number of channels.
  result: The shape of the result.
  by_group: The shape, as Reshape takes it, that gives the groups an axis.
  covered: The axes that one group then covers.

category: normalization

types:
  T: [float, float16]
  M: [float, float16]

inputs:
  - name: X
    type: T
    shape: (n, height, width, c) if channels_last else (n, c, height, width)
    description: A batch of images, in the layout that `channels_last` names.
  - name: gamma
    type: M
    shape: (c,)
    description: The factor $\gamma$ of each channel.
  - name: beta
    type: M
    shape: (c,)
    description: The shift $\beta$ of each channel.

outputs:
  - name: Y
    type: T
    shape: result
    description: The result, in the shape of `X`.

attributes:
  activation:
    type: int
    required: true
    description: The function $f$.
    values:
      0: $f(x) = x$.
      1: SiLU, which is $f(x) = x / (1 + e^{-x})$.
  channels_last:
    type: int
    default: 1
    flag: true
    description: If 0, the channels are on axis 1. Otherwise they are on the last axis.
  epsilon:
    type: float
    default: 1.0e-5
    min: 0
    description: The number $\epsilon$, which keeps the divisor away from zero.
  groups:
    type: int
    required: true
    min: 1
    description: The number of groups, each of which is a run of neighbouring channels.

let:
  result: (n, height, width, c) if channels_last else (n, c, height, width)
  # The shape, as Reshape takes it, that gives the groups an axis, and the axes that one group then covers.
  by_group: (0, 0, 0, groups, -1) if channels_last else (0, groups, -1)
  covered: (1, 2, 4) if channels_last else (2,)

require:
  whole-groups:
    that: c % groups == 0
    message: >-
      {c} channels cannot form {groups} equal groups.

draw:
  c:
    is: max(ceil_div(c, groups), 1) * groups

tolerance: 1.0e-3

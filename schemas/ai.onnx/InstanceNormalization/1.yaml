use: legacy_in_place
category: normalization
summary: Standardizes each channel of each item by itself, then scales and shifts it.
known_as: {pytorch: [instance_norm, InstanceNorm1d, InstanceNorm2d, InstanceNorm3d]}
description: |
  The mean $\mu$ and the variance $\sigma^2$ are measured for each item of the batch and each channel,
  over all later axes. The variance divides by the number of elements. An element becomes

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

types:
  T: [floats]

inputs:
  - name: input
    type: T
    shape: (_, c, _, _)
    description: A batch of images, with the channels on axis 1.
  - name: scale
    type: T
    shape: (c,)
    description: The factor $\gamma$ for each channel.
  - name: B
    type: T
    shape: (c,)
    description: The shift $\beta$ for each channel.

outputs:
  - name: output
    type: T
    shape: input.shape
    description: The values $y$, in the shape of `input`.

attributes:
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.

draw:
  input: {that: input.rank >= 3}

tolerance: 1.0e-3

examples:
  - title: Two channels of one image
    inputs:
      input: {type: float, data: [[[[1, 3]], [[10, 50]]]]}
      scale: {type: float, data: [1, 2]}
      B: {type: float, data: [0, 100]}
    outputs:
      output: {type: float, data: [[[[-1, 1]], [[98, 102]]]]}

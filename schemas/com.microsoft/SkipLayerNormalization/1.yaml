use:
  - fused_skip_normalization:
      centers: true
      shift: beta
summary: Adds a residual and a bias, then standardizes the sum over its last axis.
description: |
  Let $s = \text{input} + \text{skip} + \text{bias}$, with the mean $\mu$ and the variance $\sigma^2$ over
  the last axis. The variance divides by the number of elements. Then

  $$y = \gamma \, \frac{s - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

  Narrower types are computed in float.

inputs:
  - name: input
  - name: skip
  - name: gamma
  - name: beta
    type: T
    optional: true
    shape: (width,)
    description: The shift $\beta$ of each feature. Without it, 0.
  - name: bias

examples:
  - title: Two positions
    inputs:
      input: {type: float, data: [[[1, 1], [10, 20]]]}
      skip: {type: float, data: [[[0, 2], [0, 30]]]}
      gamma: {type: float, data: [1, 2]}
      beta: {type: float, data: [0, 100]}
    outputs:
      output: {type: float, data: [[[-1, 102], [-1, 102]]]}
      mean: {type: float, data: [[[2], [30]]]}
      inv_std_var: {type: float, data: [[[1], [0.05]]]}
      input_skip_bias_sum: {type: float, data: [[[1, 3], [10, 50]]]}
  - title: All items share the residual
    inputs:
      input: {type: float, shape: [N, S, 768]}
      skip: {type: float, shape: [S, 768]}
      gamma: {type: float, shape: [768]}
    outputs:
      output: {type: float, shape: [N, S, 768]}
  - title: Too many axes
    inputs:
      input: {type: float, shape: [N, 8, 8, 64]}
      skip: {type: float, shape: [N, 8, 8, 64]}
      gamma: {type: float, shape: [64]}
    breaks: ranks

use:
  - fused_skip_normalization:
      centers: false
      shift: None
summary: Adds a residual and a bias, then divides the sum by its root mean square over the last axis.
description: |
  Let $s = \text{input} + \text{skip} + \text{bias}$, and let $\sigma^2$ be the mean of $s^2$ over the last
  axis. Then

  $$y = \gamma \, \frac{s}{\sqrt{\sigma^2 + \epsilon}}$$

  Narrower types are computed in float.

outputs:
  - name: mean
    description: A zero at each position, as no mean is taken off.

examples:
  - title: A root mean square of 5
    inputs:
      input: {type: float, data: [[[1, 3]]]}
      skip: {type: float, data: [[[0, 3]]]}
      gamma: {type: float, data: [1, 10]}
      bias: {type: float, data: [0, 1]}
    outputs:
      output: {type: float, data: [[[0.2, 14]]]}
      mean: {type: float, data: [[[0]]]}
      inv_std_var: {type: float, data: [[[0.2]]]}
      input_skip_bias_sum: {type: float, data: [[[1, 7]]]}

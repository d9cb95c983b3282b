use: legacy_in_place
category: normalization
summary: Standardizes each channel with statistics over the batch, then scales and shifts it.
known_as:
  pytorch: [batch_norm, BatchNorm1d, BatchNorm2d, BatchNorm3d]
  tensorflow: [batch_normalization]
description: |
  With a mean $\mu$ and a variance $\sigma^2$ for each channel, an element becomes

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

  For inference, the statistics are the stored ones among the inputs. For training, they are measured on
  `X`, over all axes but the channels, and the variance divides by the number of elements. Each stored
  statistic $r$ then moves toward the measured one $s$, to $m \, r + (1 - m) \, s$.
output_counts: [1, 5]

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (_, c, _, _)
    description: A batch of images, with the channels on axis 1.
  - name: scale
    type: T
    shape: (*each,)
    description: The factor $\gamma$ for each channel.
  - name: B
    type: T
    shape: (*each,)
    description: The shift $\beta$ for each channel.
  - name: mean
    type: T
    shape: (*each,)
    description: The stored mean of each channel.
  - name: var
    type: T
    shape: (*each,)
    description: The stored variance of each channel.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.
  - name: mean
    type: T
    optional: true
    shape: statistics
    description: In training, the stored mean after this batch.
  - name: var
    type: T
    optional: true
    shape: statistics
    description: In training, the stored variance after this batch.
  - name: saved_mean
    type: T
    optional: true
    shape: statistics
    description: In training, the mean of this batch, kept for the gradient.
  - name: saved_var
    type: T
    optional: true
    shape: statistics
    description: >-
      In training, the variance of this batch, kept for the gradient. onnxruntime gives
      $1 / \sqrt{\sigma^2 + \epsilon}$ instead.

attributes:
  consumed_inputs:
    required: true
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.
  is_test:
    type: int
    default: 0
    flag: true
    description: If 0, the node is training.
  momentum:
    type: float
    default: 0.9
    description: The share $m$ of a stored statistic that survives one batch.
  spatial:
    type: int
    default: 1
    flag: true
    description: If 0, each position of a channel has statistics of its own.

let:
  expected: (c,)
  statistics: same(each, expected)

require:
  one-for-each-channel:
    that: each == expected
    message: For X of shape {X.shape}, the parameters must have the shape {expected}, not {each}.

draw:
  each: {is: expected}
  var: {min: 0.125}
  momentum: {min: 0, max: 1}
  X: {that: X.size > 0}

open:
  training:
    when: output_count > 1 or not is_test
    reason: What the saved statistics hold, and how the running ones move.

tolerance: 1.0e-3

examples:
  - title: With stored statistics
    attributes: {is_test: 1, epsilon: 0.0, consumed_inputs: [0, 0, 0, 1, 1]}
    inputs:
      X: {type: float, data: [[[[1, 5]]]]}
      scale: {type: float, data: [10]}
      B: {type: float, data: [1]}
      mean: {type: float, data: [3]}
      var: {type: float, data: [4]}
    outputs:
      Y: {type: float, data: [[[[-9, 11]]]]}

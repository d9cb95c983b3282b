use: predictor
summary: Predicts targets as weighted sums of the features.
description: |
  Each target $t$ has a row of weights $w_t$ and an intercept $b_t$. A sample $x$ gives

  $$y_t = w_t \cdot x + b_t$$

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The samples, one in each row.

outputs:
  - name: Y
    type: float
    shape: (samples, targets)
    description: >-
      The prediction for each target, after `post_transform`. onnxruntime skips `LOGISTIC` and `SOFTMAX` for
      a single target.

attributes:
  coefficients:
    type: floats
    description: >-
      The weights: all those of one target, then those of the next.
  intercepts:
    type: floats
    computed_default: repeat(0.0, targets)
    description: The intercept of each target. Without it, 0.
  targets:
    type: int
    default: 1
    min: 1
    description: The number of targets.

require:
  weight-count:
    that: coefficients is None or len(coefficients) == targets * features
    message: >-
      {targets} targets over {features} features take {targets * features} coefficients, not
      {len(coefficients)}.
  intercept-count:
    that: not intercepts or len(intercepts) == targets
    message: There are {len(intercepts)} intercepts for {targets} targets.

draw:
  intercepts: {length: targets, min: -1, max: 1}
  coefficients: {length: targets * features, min: -1, max: 1, that: coefficients is not None}

rulings:
  reference-vector:
    wrong: [reference]
    when: X.rank == 1
    reason: It gives a vector for a single sample.
  onnxruntime-one-score:
    wrong: [onnxruntime]
    when: targets == 1 and post_transform != "NONE"
    reason: It leaves a single score as it is, unless the transform is PROBIT.

examples:
  - title: A plane
    attributes: {coefficients: [2.0, 3.0], intercepts: [10.0]}
    inputs:
      X: {type: float, data: [[1, 0], [1, 1]]}
    outputs:
      Y: {type: float, data: [[12], [15]]}
  - title: A weight is missing
    attributes: {coefficients: [2.0]}
    inputs:
      X: {type: float, shape: [N, 2]}
    breaks: weight-count
  - title: Each target has one intercept
    attributes: {coefficients: [2.0], intercepts: [1.0, 2.0]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: intercept-count
  - title: The samples form a table
    attributes: {coefficients: [2.0]}
    inputs:
      X: {type: float, shape: [N, 4, 1]}
    breaks: table

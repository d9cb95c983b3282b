use:
  - classifier:
      integer_labels: classlabels_ints
summary: Picks the class with the highest linear score.
description: |
  Each class $c$ has a row of weights $w_c$ and an intercept $b_c$. A sample $x$ scores

  $$z_c = w_c \cdot x + b_c$$

  Two classes may share a single row. Its score $z$ then stands for the second class, which wins if it is
  positive. The first scores $-z$ in the reference implementation. onnxruntime agrees under `LOGISTIC`, but
  gives $1 - z$ without a transform.

types:
  T1: [double, float, int32, int64]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: The samples, one in each row.

outputs:
  - name: Y
    type: T2
    dtype: label_type
    shape: (samples,)
    description: The label of each sample.
  - name: Z
    type: float
    shape: (samples, 2 if rows == 1 and classes == 2 else rows)
    description: The score of each class, after `post_transform`.

attributes:
  classlabels_ints:
    type: ints
    description: The label of each class, as an integer.
  classlabels_strings:
    type: strings
    description: The label of each class, as a string.
  coefficients:
    type: floats
    required: true
    description: >-
      The weights: all those of one class, then those of the next.
  intercepts:
    type: floats
    description: The intercept of each class.
  multi_class:
    type: int
    default: 0
    flag: true
    description: >-
      How the model was fitted: one class against the rest at 0, or all at once at 1. It does not affect the
      result.

let:
  rows: >-
    len(intercepts) if intercepts else len(coefficients) // features if surely(features != 0) else unknown

require:
  weight-count:
    that: len(coefficients) == rows * features
    message: >-
      {rows} scores over {features} features take {rows * features} coefficients, not {len(coefficients)}.

draw:
  classlabels_ints: {order: distinct, min: 0, max: 8, that: classes >= 2}
  classlabels_strings:
    order: distinct
    among: ("a", "b", "cat", "dog")
  intercepts: {length: classes, min: -1, max: 1, that: intercepts is not None}
  coefficients: {length: classes * features, min: -1, max: 1}

examples:
  - title: Whichever feature is larger
    attributes:
      classlabels_strings: [left, right]
      coefficients: [1.0, 0.0, 0.0, 1.0]
      intercepts: [0.0, 0.0]
    inputs:
      X: {type: float, data: [[3, 1], [2, 5]]}
    outputs:
      Y: {type: string, data: [left, right]}
      Z: {type: float, data: [[3, 1], [2, 5]]}
  - title: There must be labels
    attributes: {coefficients: [1.0]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: one-label-list
  - title: A weight is missing
    attributes: {classlabels_ints: [0, 1], coefficients: [1.0, 0.0, 1.0], intercepts: [0.0, 0.0]}
    inputs:
      X: {type: float, shape: [N, 2]}
    breaks: weight-count

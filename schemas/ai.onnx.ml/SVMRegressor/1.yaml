use:
  - predictor
  - svm_kernel:
      vectors: n_supports
summary: Predicts a number, or spots outliers, with a support vector machine.
description: |
  A sample $x$ gives

  $$y = \sum_i \alpha_i \, K(x, v_i) + \rho$$

  Without support vectors, the coefficients are plain weights on the features.

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The samples, one in each row.

outputs:
  - name: Y
    type: float
    shape: (samples, 1)
    description: >-
      The prediction for each sample. onnxruntime skips every `post_transform`: `LOGISTIC`, `PROBIT`,
      `SOFTMAX` and `SOFTMAX_ZERO`.

attributes:
  coefficients:
    type: floats
    description: The weight $\alpha_i$ of each support vector.
  n_supports:
    type: int
    default: 0
    min: 0
    description: The number of support vectors.
  one_class:
    type: int
    default: 0
    flag: true
    description: Unless it is 0, the result is just 1 where $y > 0$, and -1 for an outlier.
  rho:
    type: floats
    description: The offset $\rho$, as a list of one number.

draw:
  n_supports: {keep: true}
  X: {that: vectors > 0 or len(coefficients) == features}

rulings:
  onnxruntime-one-score:
    wrong: [onnxruntime]
    when: post_transform != "NONE"
    reason: It leaves a single score as it is, unless the transform is PROBIT.
  reference-integers:
    wrong: [reference]
    when: is_integer(X.dtype)
    reason: It computes the kernel in the integer type of the input.

examples:
  - title: A bump around 1
    attributes:
      kernel_type: RBF
      kernel_params: [1.0, 0.0, 0.0]
      n_supports: 1
      support_vectors: [1.0]
      coefficients: [2.0]
      rho: [0.0]
    inputs:
      X: {type: float, data: [[1], [2]]}
    outputs:
      Y: {type: float, data: [[2], [0.7358]]}
  - title: The kernel has three parameters
    attributes: {kernel_params: [1.0]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: three-parameters
  - title: A support vector is cut short
    attributes: {n_supports: 2, support_vectors: [1.0, 2.0, 3.0]}
    inputs:
      X: {type: float, shape: [N, 2]}
    breaks: vector-size

category: normalization
summary: Scales each vector along one axis to a length of 1.
known_as: {pytorch: [normalize], tensorflow: [l2_normalize]}
description: |
  Each line of elements $x_i$ along `axis` becomes

  $$y_i = \frac{x_i}{\left(\sum_j |x_j|^p\right)^{1/p}}$$

  A line of zeros stays as it is.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    differentiable: true
    description: The vectors, in a tensor of rank 1 or more.

outputs:
  - name: output
    type: T
    shape: having_axes(input.shape, (axis,))
    differentiable: true
    description: The scaled vectors, in the shape of `input`.

attributes:
  axis:
    type: int
    default: -1
    description: The axis along which a vector runs. A negative one counts from the last.
  p:
    type: int
    default: 2
    description: How length is measured.
    values:
      1: As the sum of the magnitudes.
      2: As the Euclidean length.

examples:
  - title: Unit rows
    inputs:
      input: {type: float, data: [[3, 4], [0, 0]]}
    outputs:
      output: {type: float, data: [[0.6, 0.8], [0, 0]]}

extends: 11
changes: The attribute `axes` becomes an input, and bfloat16 is accepted.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: axes
    type: int64
    differentiable: false
    description: >-
      Where the new axes lie in the result, as a vector. A negative one counts from the result's last axis.

outputs:
  - name: expanded
    differentiable: true

attributes:
  axes: null

let:
  listed: axes.value

require:
  axes-vector:
    that: axes.rank <= 1
    message: The axes must be a vector, but have the shape {axes.shape}.

rulings:
  reference-order: null

examples:
  - title: An axis on either side
    inputs:
      data: {type: float, data: [1, 2]}
      axes: {type: int64, data: [0, -1]}
    outputs:
      expanded: {type: float, data: [[[1], [2]]]}
  - title: The axes are not a matrix
    inputs:
      data: {type: float, shape: [2]}
      axes: {type: int64, data: [[0]]}
    breaks: axes-vector

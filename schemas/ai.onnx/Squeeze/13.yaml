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
    optional: true
    differentiable: false
    description: The axes to remove, as a vector. A negative one counts from the last.

outputs:
  - name: squeezed
    differentiable: true

attributes:
  axes: null

let:
  listed: axes.value

require:
  axes-vector:
    that: axes is None or axes.rank <= 1
    message: The axes must be a vector, but have the shape {axes.shape}.

examples:
  - title: Removing the last axis
    inputs:
      data: {type: float, data: [[[1], [2]]]}
      axes: {type: int64, data: [-1]}
    outputs:
      squeezed: {type: float, data: [[1, 2]]}
  - title: Removing every axis of length 1
    inputs:
      data: {type: float, data: [[[1], [2]]]}
    outputs:
      squeezed: {type: float, data: [1, 2]}
  - title: A longer axis cannot go
    inputs:
      data: {type: float, shape: [1, 2]}
      axes: {type: int64, data: [1]}
    breaks: length-one
  - title: The axes are not a matrix
    inputs:
      data: {type: float, shape: [1, 2]}
      axes: {type: int64, data: [[0]]}
    breaks: axes-vector

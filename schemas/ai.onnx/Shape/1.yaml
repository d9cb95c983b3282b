category: shape
summary: Gives a tensor's dims as a vector.
known_as: {pytorch: [size, shape], numpy: [shape], tensorflow: [shape]}
description: |
  The result has one entry for each axis of `data`, outermost first. For a scalar it is empty.

types:
  T: [all_ir3]
  T1: [int64]

inputs:
  - name: data
    type: T
    description: The tensor to measure. Its elements are not read.

outputs:
  - name: shape
    type: T1
    shape: (len(dims),)
    value: dims
    description: The dims.

let:
  dims: data.shape

casting: {role: compares}

examples:
  - title: Two rows of three
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
    outputs:
      shape: {type: int64, data: [2, 3]}

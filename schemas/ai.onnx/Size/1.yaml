category: shape
summary: Counts the elements of a tensor.
known_as: {pytorch: [numel], numpy: [size], tensorflow: [size]}
description: |
  The result is the product of the dims of `data`: 1 for a scalar, and 0 if any axis is empty.

types:
  T: [all_ir3]
  T1: [int64]

inputs:
  - name: data
    type: T
    description: The tensor to measure. Its elements are not read.

outputs:
  - name: size
    type: T1
    shape: ()
    value: (data.size,)
    description: The count, as a scalar.

casting: {role: compares}

examples:
  - title: Two rows of three
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
    outputs:
      size: {type: int64, data: 6}

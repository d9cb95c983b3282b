category: reduction
summary: Finds the largest elements along one axis, with their positions.
known_as:
  pytorch: [topk, sort, argsort]
  numpy: [sort, argsort]
  tensorflow: [top_k, sort, argsort]
description: |
  Each line of elements along `axis` gives its $k$ largest, from the largest down. Among equal elements,
  the one at the lower position comes first.

types:
  T: [floats]
  I: [int64]

inputs:
  - name: X
    type: T
    description: The tensor to search.

outputs:
  - name: Values
    type: T
    shape: result
    description: The elements found, with a dim of $k$ on `axis`.
  - name: Indices
    type: I
    shape: result
    description: The position of each on `axis`, in the same shape.

attributes:
  axis:
    type: int
    default: -1
    description: The axis to search along. A negative one counts from the last.
  k:
    type: int
    required: true
    min: 1
    description: The number $k$ of elements to find.

let:
  at: normalize_axis(axis, X.rank)
  number: k
  result: replace(X.shape, (at,), (number,))

require:
  enough-elements:
    that: 0 <= number <= X.shape[at]
    message: Cannot take {number} elements from axis {at} of {X.shape}.

casting:
  role: compares
  bounds:
    Indices: (0, X.shape[axis])

draw:
  k:
    min: 1
    max: X.shape[at]

examples:
  - title: The two largest of each row
    attributes: {k: 2}
    inputs:
      X: {type: float, data: [[1, 9, 5], [7, 7, 2]]}
    outputs:
      Values: {type: float, data: [[9, 5], [7, 7]]}
      Indices: {type: int64, data: [[1, 2], [0, 1]]}

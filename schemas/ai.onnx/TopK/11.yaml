extends: 10
changes:
  - Adds `largest` and `sorted`.
  - Accepts all integer types.
summary: Finds the largest or smallest elements along one axis, with their positions.
description: |
  Each line of elements along `axis` gives its $k$ largest or smallest, the most extreme one first. Among
  equal elements, the one at the lower position wins.

types:
  T:
    add: [integers]

inputs:
  - name: X
    differentiable: true
  - name: K
    differentiable: false

outputs:
  - name: Values
    differentiable: true
  - name: Indices
    differentiable: false

attributes:
  largest:
    type: int
    default: 1
    description: If 0, the smallest elements are found, and otherwise the largest.
  sorted:
    type: int
    default: 1
    description: If 0, the elements found may come in any order.

examples:
  add:
    - title: The smallest element
      attributes: {largest: 0}
      inputs:
        X: {type: float, data: [4, 1, 3]}
        K: {type: int64, data: [1]}
      outputs:
        Values: {type: float, data: [1]}
        Indices: {type: int64, data: [1]}

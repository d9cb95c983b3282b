extends: 10
changes:
  - Adds `largest` and `sorted`.
  - note: Allows any negative `axis`, not just -1.
    needed_when: axis < -1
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
    flag: true
    description: If 0, the smallest elements are found, and otherwise the largest.
  sorted:
    type: int
    default: 1
    flag: true
    description: If 0, the elements found may come in any order.

migrate:
  down_in_words: >-
    Drop `largest` and `sorted`, and add the rank to a negative `axis`. For the smallest values, negate before and
    after. Cast integers to a float type and back.
  down:
    - when: is_integer(X.dtype) and bits(X.dtype) == 64
      impossible: Before opset 11 TopK takes only floats, and none holds every 64-bit integer.
    - when: as needed
      opset: 11
      body: Values, Indices = Self(X, K, axis=at)
    - when: not sorted
      opset: 11
      body: Values, Indices = Self(X, K, sorted=None)
    - when: largest and not is_integer(X.dtype)
      set: {largest: null}
    - body: |
        x = Cast(X, to=DOUBLE if bits(X.dtype) == 32 else FLOAT) if is_integer(X.dtype) else X
        found, Indices = Self(x if largest else Neg(x), K)
        Values = found if largest else Neg(found)
        if is_integer(X.dtype):
            Values = like(Values, X)

open:
  order:
    when: not sorted
    reason: In which order the elements come.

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

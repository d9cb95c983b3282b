extends: 18
changes:
  - Adds the reduction `mean`.
  - The indices may be int32.

types:
  Tind: [int32, int64]

inputs:
  - name: indices
    type: Tind

attributes:
  reduction:
    values:
      mean: The element and all of its updates are averaged, each with equal weight. Integers round down.

require:
  mean-of-numbers:
    that: reduction != "mean" or data.dtype not in (BOOL, STRING, COMPLEX64, COMPLEX128)
    message: Elements of type {data.dtype} cannot be averaged.

migrate:
  up: The new rule is only about the new reduction.
  down_in_words: Cast the indices to int64. For a mean, scatter a sum of the updates and a count of them, and divide.
  down:
    - when: reduction == "mean" and data.dtype not in (FLOAT, DOUBLE)
      impossible: Before opset 29 a mean is a sum that is divided, and the sum may overflow or round in this type.
    - when: reduction == "mean"
      body: |
        where = Cast(indices, to=INT64)
        ones, more = (Expand(like(1, data), Shape(each)) for each in (data, updates))
        output = Div(Self(data, where, updates, reduction="add"), Self(ones, where, more, reduction="add"))
    - when: indices.dtype != INT64
      set:
        indices: Cast(indices, to=INT64)

examples:
  add:
    - title: Booleans have no mean
      attributes: {reduction: mean}
      inputs:
        data: {type: bool, shape: [2]}
        indices: {type: int64, shape: [1, 1]}
        updates: {type: bool, shape: [1]}
      breaks: mean-of-numbers

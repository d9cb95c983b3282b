extends: 18
changes: Adds the reduction `mean`.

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
  down_in_words: For a mean, scatter a sum of the updates and a count of them, and divide.
  down:
    - when: reduction == "mean" and data.dtype not in (FLOAT, DOUBLE)
      impossible: Before opset 29 a mean is a sum that is divided, and the sum may overflow or round in this type.
    - when: reduction == "mean"
      body: |
        ones, more = (Expand(like(1, data), Shape(each)) for each in (data, updates))
        output = Div(Self(data, indices, updates, reduction="add"), Self(ones, indices, more, reduction="add"))

examples:
  add:
    - title: The original element counts in a mean
      attributes: {reduction: mean}
      inputs:
        data: {type: float, data: [0, 5]}
        indices: {type: int64, data: [0, 0]}
        updates: {type: float, data: [3, 6]}
      outputs:
        output: {type: float, data: [3, 5]}
    - title: Booleans have no mean
      attributes: {reduction: mean}
      inputs:
        data: {type: bool, shape: [2]}
        indices: {type: int64, shape: [1]}
        updates: {type: bool, shape: [1]}
      breaks: mean-of-numbers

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

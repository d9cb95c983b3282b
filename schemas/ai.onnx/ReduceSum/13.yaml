extends: 11
use: [reduce_axes_input, migrate_reduce_axes]
changes:
  - The attribute `axes` becomes an optional input, and `noop_with_empty_axes` is new.
  - Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true

outputs:
  - name: reduced
    differentiable: true

examples:
  add:
    - title: Each row
      attributes: {keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: float, data: [3, 7]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[10]]}
    - title: Each element alone
      attributes: {noop_with_empty_axes: 1}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[1, 2], [3, 4]]}
    - title: The dims of a shape
      attributes: {keepdims: 0}
      inputs:
        data: {type: int64, data: [2, 3, 4]}
      outputs:
        reduced: {type: int64, data: 9}

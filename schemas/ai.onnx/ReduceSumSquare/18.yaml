extends: 13
use: [reduce_axes_input, migrate_reduce_axes_mapping]
changes: The attribute `axes` becomes an optional input, and `noop_with_empty_axes` is new.

function:
  body: |
    squares = Mul(data, data)
    reduced = ReduceSum(squares, axes, keepdims=keepdims, noop_with_empty_axes=noop_with_empty_axes)

examples:
  add:
    - title: Each row
      attributes: {keepdims: 0}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: float, data: [25, 100]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[125]]}
    - title: Each element alone
      attributes: {noop_with_empty_axes: 1}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[9, 16], [36, 64]]}

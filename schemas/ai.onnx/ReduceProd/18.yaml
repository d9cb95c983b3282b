extends: 13
use: [reduce_axes_input, migrate_reduce_axes]
changes: The attribute `axes` becomes an optional input, and `noop_with_empty_axes` is new.

examples:
  add:
    - title: Each row
      attributes: {keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: float, data: [2, 12]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[24]]}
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
        reduced: {type: int64, data: 24}

extends: 13
use: [reduce_axes_input, migrate_reduce_axes_mapping]
changes: The attribute `axes` becomes an optional input, and `noop_with_empty_axes` is new.

function:
  body: |
    # Sqrt takes no integers, and a narrow type would overflow in the squares.
    x = Cast(data, to=DOUBLE)
    total = ReduceSum(Mul(x, x), axes, keepdims=keepdims, noop_with_empty_axes=noop_with_empty_axes)
    reduced = CastLike(Sqrt(total), data)

examples:
  add:
    - title: Each row
      attributes: {keepdims: 0}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: float, data: [5, 10]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[11.1803]]}
    - title: Each element alone
      attributes: {noop_with_empty_axes: 1}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[3, 4], [6, 8]]}

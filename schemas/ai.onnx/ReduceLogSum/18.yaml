extends: 13
use: [reduce_axes_input, migrate_reduce_axes_mapping]
changes: The attribute `axes` becomes an optional input, and `noop_with_empty_axes` is new.

function:
  body: |
    total = ReduceSum(data, axes, keepdims=keepdims, noop_with_empty_axes=noop_with_empty_axes)
    # Log takes no integers.
    reduced = CastLike(Log(Cast(total, to=DOUBLE)), data)

examples:
  add:
    - title: Each row
      attributes: {keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: float, data: [1.0986, 1.9459]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[2.3026]]}
    - title: Each element alone
      attributes: {noop_with_empty_axes: 1}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[0, 0.6931], [1.0986, 1.3863]]}

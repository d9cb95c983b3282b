extends: 13
use: [reduce_axes_input, migrate_reduce_axes_mapping]
changes: The attribute `axes` becomes an optional input, and `noop_with_empty_axes` is new.

function:
  body: |
    x = Cast(data, to=DOUBLE)
    peak = ReduceMax(x, axes, keepdims=1, noop_with_empty_axes=noop_with_empty_axes)
    # Taking the peak out keeps Exp from overflowing. An infinite one would leave NaN.
    shift = Where(IsInf(peak), const(0.0, DOUBLE), peak)
    powers = Exp(Sub(x, shift))
    total = ReduceSum(powers, axes, keepdims=keepdims, noop_with_empty_axes=noop_with_empty_axes)
    reduced = CastLike(Add(Log(total), Reshape(shift, Shape(total), allowzero=1)), data)

examples:
  add:
    - title: Each row
      attributes: {keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: float, data: [2.3133, 4.3133]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[4.4402]]}
    - title: Each element alone
      attributes: {noop_with_empty_axes: 1}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[1, 2], [3, 4]]}
    - title: Large values do not overflow
      inputs:
        data: {type: float, data: [1000, 1000]}
      outputs:
        reduced: {type: float, data: [1000.6931]}

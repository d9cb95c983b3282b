use: arg_extreme
summary: Finds the position of the greatest element along one axis.
known_as: {pytorch: [argmax], numpy: [argmax], tensorflow: [argmax]}
description: |
  Elements $x_0, \ldots, x_{n-1}$ whose positions differ only on `axis` give one index:

  $$y = \operatorname{argmax}_i x_i$$

  A tie goes to the lowest index. There is no result for $n = 0$.

casting:
  role: compares
  bounds:
    reduced: (0, data.shape[at])

instead:
  - when: known(data.shape[at]) and 1 <= data.shape[at] <= 65536
    opset: 13
    body: |
      length = data.shape[at]
      falls_short = Less(data, ReduceMax(data, axes=(at,)))
      scores = range(0, -length, -1)
      spread_out = const(scores, FLOAT, (length, *repeat(1, data.rank - at - 1)))
      best = ReduceMax(Where(falls_short, const(-length, FLOAT), spread_out), axes=(at,), keepdims=keepdims)
      reduced = Cast(Abs(best), to=INT64)

examples:
  add:
    - title: Each row, with a tie in the first
      attributes: {axis: 1, keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 7, 7], [9, 2, 4]]}
      outputs:
        reduced: {type: int64, data: [1, 0]}

use: arg_extreme
summary: Finds the position of the least element along one axis.
known_as: {pytorch: [argmin], numpy: [argmin], tensorflow: [argmin]}
description: |
  Elements $x_0, \ldots, x_{n-1}$ whose positions differ only on `axis` give one index:

  $$y = \operatorname{argmin}_i x_i$$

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
      falls_short = Greater(data, ReduceMin(data, axes=(at,)))
      scores = range(0, -length, -1)
      spread_out = const(scores, FLOAT, (length, *repeat(1, data.rank - at - 1)))
      best = ReduceMax(Where(falls_short, const(-length, FLOAT), spread_out), axes=(at,), keepdims=keepdims)
      reduced = Cast(Abs(best), to=INT64)

examples:
  add:
    - title: Each row, with a tie in the first
      attributes: {axis: 1, keepdims: 0}
      inputs:
        data: {type: float, data: [[7, 1, 1], [2, 9, 4]]}
      outputs:
        reduced: {type: int64, data: [1, 0]}

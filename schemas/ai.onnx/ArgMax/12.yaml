extends: 11
use: migrate_last_index
changes: Adds `select_last_index`.
description: |
  Elements $x_0, \ldots, x_{n-1}$ whose positions differ only on `axis` give one index:

  $$y = \operatorname{argmax}_i x_i$$

  `select_last_index` settles a tie. There is no result for $n = 0$.

attributes:
  select_last_index:
    type: int
    default: 0
    flag: true
    description: If 0, a tie goes to the lowest index, and otherwise to the highest.

instead:
  - when: known(data.shape[at]) and 1 <= data.shape[at] <= 65536
    opset: 13
    body: |
      length = data.shape[at]
      falls_short = Less(data, ReduceMax(data, axes=(at,)))
      scores = range(length) if select_last_index else range(0, -length, -1)
      spread_out = const(scores, FLOAT, (length, *repeat(1, data.rank - at - 1)))
      best = ReduceMax(Where(falls_short, const(-length, FLOAT), spread_out), axes=(at,), keepdims=keepdims)
      reduced = Cast(Abs(best), to=INT64)

examples:
  add:
    - title: The last of a tie
      attributes: {axis: 1, keepdims: 0, select_last_index: 1}
      inputs:
        data: {type: float, data: [[1, 7, 7], [9, 2, 4]]}
      outputs:
        reduced: {type: int64, data: [2, 0]}

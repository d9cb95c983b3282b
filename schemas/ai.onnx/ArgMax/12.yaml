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

examples:
  add:
    - title: The last of a tie
      attributes: {axis: 1, keepdims: 0, select_last_index: 1}
      inputs:
        data: {type: float, data: [[1, 7, 7], [9, 2, 4]]}
      outputs:
        reduced: {type: int64, data: [2, 0]}

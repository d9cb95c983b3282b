extends: 13
use: [scatter_reduction, migrate_scatter_sums]
changes: Adds `reduction`, to add or multiply updates in.

examples:
  add:
    - title: Adding updates that meet
      attributes: {reduction: add}
      inputs:
        data: {type: float, data: [1, 2, 3]}
        indices: {type: int64, data: [0, 0, 2]}
        updates: {type: float, data: [10, 20, 30]}
      outputs:
        output: {type: float, data: [31, 2, 33]}

extends: 13
use: [scatter_reduction, migrate_scatter_sums]
changes: Adds `reduction`, to add or multiply updates in.

casting: {unless: reduction != "none"}

open:
  repeated-place:
    when: >-
      reduction == "none" and len(distinct(replace(place, (at,), (i % data.shape[at],)) for place, i in
      zip(places(indices.shape), indices.value))) < indices.size
    reason: Which of two updates to one place stays.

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

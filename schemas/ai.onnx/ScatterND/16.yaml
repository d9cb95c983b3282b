extends: 13
use: [scatter_reduction, migrate_scatter_sums]
changes: Adds `reduction`, to add or multiply updates in.

casting: {unless: reduction != "none"}

open:
  repeated-place:
    when: >-
      reduction == "none" and len(distinct((i % d for i, d in zip(place, data.shape)) for place in tuples))
      < len(tuples)
    reason: Which of two updates to one place stays.

extends: 16
use: migrate_scatter_extremes
changes: Adds the reductions `max` and `min`.

attributes:
  reduction:
    values:
      max: The larger of the two stays.
      min: The smaller of the two stays.

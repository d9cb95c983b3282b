extends: 16
changes: Adds the reductions `max` and `min`.

attributes:
  reduction:
    values:
      max: The larger of the two stays.
      min: The smaller of the two stays.

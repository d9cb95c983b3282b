# The uniform distribution.
use: seeded
description: |
  Each element is drawn by itself, and every value between `low` and `high` is equally likely. The
  standard does not say whether the bounds themselves can come up.

attributes:
  low:
    type: float
    default: 0.0
    description: The lower bound.
  high:
    type: float
    default: 1.0
    description: The upper bound.

require:
  ordered-bounds:
    that: low <= high
    message: The lower bound {low} is above the upper bound {high}.
    severity: warning

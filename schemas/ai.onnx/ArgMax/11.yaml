extends: 1
use: migrate_negative_axis
changes:
  - note: Allows a negative `axis`.
    needed_when: axis < 0

attributes:
  axis:
    description: The axis that is searched. A negative one counts from the last.

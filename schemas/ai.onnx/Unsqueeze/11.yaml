extends: 1
use: migrate_negative_axes
changes:
  - note: Allows negative `axes`.
    needed_when: any(a < 0 for a in axes)

attributes:
  axes:
    description: Where the new axes lie in the result. A negative one counts from the result's last axis.

require:
  negative-axis: null

examples:
  remove: [Counting from the back comes later]

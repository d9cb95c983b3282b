extends: 1
use: migrate_negative_axes
changes:
  - note: Allows negative `axes`.
    needed_when: any(a < 0 for a in default(axes, ()))

attributes:
  axes:
    description: The axes to remove. A negative one counts from the last.

require:
  negative-axis: null

examples:
  remove: [Counting from the back comes later]

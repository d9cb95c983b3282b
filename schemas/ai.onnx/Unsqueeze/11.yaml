extends: 1
changes: Allows negative `axes`.

attributes:
  axes:
    description: Where the new axes lie in the result. A negative one counts from the result's last axis.

require:
  negative-axis: null

examples:
  remove: [Counting from the back comes later]

extends: 1
changes: Allows negative `axes`.

attributes:
  axes:
    description: The axes to remove. A negative one counts from the last.

require:
  negative-axis: null

examples:
  remove: [Counting from the back comes later]

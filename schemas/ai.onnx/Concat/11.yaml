extends: 4
changes: Allows a negative `axis`.

attributes:
  axis:
    description: The axis that grows. A negative one counts from the last.

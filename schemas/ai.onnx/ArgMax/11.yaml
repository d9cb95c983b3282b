extends: 1
changes: Allows a negative `axis`.

attributes:
  axis:
    description: The axis that is searched. A negative one counts from the last.

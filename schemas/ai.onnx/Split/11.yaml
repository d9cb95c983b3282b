extends: 2
changes:
  - note: Allows a negative `axis`.
    needed_when: axis < 0

attributes:
  axis:
    description: The axis to cut. A negative one counts from the last.

migrate:
  down_in_words: Add the rank to a negative `axis`.
  down:
    - when: as needed
      set: {axis: at}

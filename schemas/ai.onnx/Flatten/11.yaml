extends: 9
changes:
  - note: Allows a negative `axis`.
    needed_when: axis < 0

attributes:
  axis:
    description: The first axis that goes into the columns, from $-r$ to $r$. A negative one counts from the last.

require:
  axis-range:
    hint: use an axis from {-input.rank} to {input.rank}.
  negative-axis: null

migrate:
  down_in_words: Add the rank to a negative `axis`.
  down:
    - when: as needed
      set: {axis: axis + input.rank}

examples:
  remove: [Counting from the back comes later]

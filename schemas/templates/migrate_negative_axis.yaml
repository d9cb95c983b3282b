# For a version that first allows a negative `axis`.
parameters:
  axis: The attribute, or None.
  at: That axis, counted from the front.

migrate:
  down_in_words: Add the rank to a negative `axis`.
  down:
    - when: default(axis, 0) < 0
      set: {axis: at}

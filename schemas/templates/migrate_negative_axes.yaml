# For a version that first allows negative `axes`.
parameters:
  axes: The attribute, or None.
  at: Those axes, counted from the front.

migrate:
  down_in_words: Add the rank to each negative entry of `axes`.
  down:
    - when: any(a < 0 for a in default(axes, ()))
      set: {axes: at}

# For a version that first allows negative `axes`.
parameters:
  axes: The attribute, or None.
  at: Those axes, counted from the front.

migrate:
  down:
    - when: any(a < 0 for a in default(axes, ()))
      set: {axes: at}

# For a version that first allows a negative `axis`. `at` has it counted from the front.
needs: [at, axis]

migrate:
  down:
    - when: default(axis, 0) < 0
      set: {axis: at}

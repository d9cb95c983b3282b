# For a version that first allows negative `axes`. `at` has them counted from the front.
needs: [at, axes]

migrate:
  down:
    - when: any(a < 0 for a in default(axes, ()))
      set: {axes: at}

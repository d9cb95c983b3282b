# ScatterElements and ScatterND, when they gain `max` and `min`.
needs: [reduction]

migrate:
  down:
    - when: reduction in ("max", "min")
      impossible: Before opset 18 updates that meet can only be added or multiplied.

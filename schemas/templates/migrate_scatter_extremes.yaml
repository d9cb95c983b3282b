# ScatterElements and ScatterND, when they gain `max` and `min`.
parameters:
  reduction: The attribute that says what an update does to its place.

migrate:
  down:
    - when: reduction in ("max", "min")
      impossible: Before opset 18 updates that meet can only be added or multiplied.

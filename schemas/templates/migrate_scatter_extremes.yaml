# ScatterElements and ScatterND, when they gain `max` and `min`.
parameters:
  reduction: The attribute that says what an update does to its place.

migrate:
  down_in_words: Keep the node, unless `reduction` is `max` or `min`.
  down:
    - when: reduction in ("max", "min")
      impossible: Before opset 18 updates that meet can only be added or multiplied.

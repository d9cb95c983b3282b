# ScatterElements and ScatterND, when they gain `reduction`.
parameters:
  reduction: The attribute that says what an update does to its place.

migrate:
  down_in_words: Keep the node, if it has no `reduction`.
  down:
    - when: reduction != "none"
      impossible: Before opset 16 an update replaces its element, so those that meet cannot be combined.

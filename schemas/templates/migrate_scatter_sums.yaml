# ScatterElements and ScatterND, when they gain `reduction`.
needs: [reduction]

migrate:
  down:
    - when: reduction != "none"
      impossible: Before opset 16 an update replaces its element, so those that meet cannot be combined.

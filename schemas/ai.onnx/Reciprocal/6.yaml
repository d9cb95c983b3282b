extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`.

attributes:
  consumed_inputs: null

instead:
  - opset: 13
    body: Y = Div(like(1, X), X)

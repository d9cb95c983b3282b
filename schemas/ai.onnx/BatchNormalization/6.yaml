extends: 1
use: migrate_consumed_inputs
changes: Accepts any number of axes after the channels, and drops `consumed_inputs`.

inputs:
  - name: X
    shape: (_, c, *_)
    description: A batch, with the channels on axis 1.

attributes:
  consumed_inputs: null

migrate:
  down_in_words: Set `consumed_inputs` to mark the mean and the variance.
  down:
    - set:
        consumed_inputs: (0, 0, 0, 1, 1)

examples:
  - title: With stored statistics
    attributes: {is_test: 1, epsilon: 0.0}
    inputs:
      X: {type: float, data: [[1, 10], [5, 30]]}
      scale: {type: float, data: [1, 1]}
      B: {type: float, data: [0, 100]}
      mean: {type: float, data: [3, 20]}
      var: {type: float, data: [4, 25]}
    outputs:
      Y: {type: float, data: [[-1, 98], [1, 102]]}

extends: 6
changes:
  - note: >-
      Drops `is_test`: a node is training if it has the further outputs.
    alters_result_when: output_count == 1
  - With `spatial` at 0, the parameters have one entry for each position of each channel.

inputs:
  - name: X
    shape: (_, c, *size)

attributes:
  is_test: null

let:
  expected: (c,) if spatial else (c, *size)

migrate:
  up_in_words: Drop `is_test`, since the number of outputs now tells the mode. For inference, drop `spatial` too.
  up:
    - when: is_test and output_count == 1
      set: {is_test: null, spatial: null}
    - when: is_test or output_count == 1
      impossible: From opset 7 on the number of outputs tells training from inference, and here is_test says otherwise.
    - when: not spatial and X.rank != 2
      impossible: From opset 7 on, training without spatial needs parameters for each position.
  down_in_words: If the node has one output, set `is_test` to 1.
  down:
    - when: not spatial and X.rank != 2
      impossible: Before opset 7 the parameters have one entry for each channel, not for each position.
    - when: as altered
      set: {is_test: 1}

open:
  training:
    when: output_count > 1
    reason: What the saved statistics hold, and how the running ones move.

examples:
  - title: With stored statistics
    attributes: {epsilon: 0.0}
    inputs:
      X: {type: float, data: [[1, 10], [5, 30]]}
      scale: {type: float, data: [1, 1]}
      B: {type: float, data: [0, 100]}
      mean: {type: float, data: [3, 20]}
      var: {type: float, data: [4, 25]}
    outputs:
      Y: {type: float, data: [[-1, 98], [1, 102]]}
  - title: The parameters follow axis 1
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      scale: {type: float, shape: [8]}
      B: {type: float, shape: [8]}
      mean: {type: float, shape: [8]}
      var: {type: float, shape: [8]}
    breaks: one-for-each-channel

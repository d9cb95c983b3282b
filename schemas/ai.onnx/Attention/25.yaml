extends: 24
changes: Adds `left_window_size` and `right_window_size`, for a sliding window.

attributes:
  left_window_size:
    type: int
    default: -1
    min: -1
    description: >-
      How many keys before its own position $i + o$ a query sees, or -1 for all. The offset $o$ is that of
      `is_causal`.
  right_window_size:
    type: int
    default: -1
    min: -1
    description: >-
      How many keys after its own position a query sees, or -1 for all. `is_causal` hides them in any case.

let:
  reach_left: left_window_size
  reach_right: right_window_size

migrate:
  down: A node with a window becomes its body.

examples:
  add:
    - title: Each query sees one key back
      attributes: {is_causal: 1, left_window_size: 1}
      inputs:
        Q: {type: float, data: [[[[0], [0], [0]]]]}
        K: {type: float, data: [[[[0], [0], [0]]]]}
        V: {type: float, data: [[[[3], [6], [9]]]]}
      outputs:
        Y: {type: float, data: [[[[3], [4.5], [7.5]]]]}

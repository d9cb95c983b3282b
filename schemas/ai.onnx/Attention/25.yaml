extends: 24
changes: TODO

attributes:
  left_window_size:
    type: int
    default: -1
    description: TODO
  right_window_size:
    type: int
    default: -1
    description: TODO

extends: 11
changes: TODO

attributes:
  select_last_index:
    type: int
    default: 0
    description: TODO

extends: 18
changes: TODO
deprecated: null

attributes:
  stash_type:
    type: int
    default: 1
    description: TODO

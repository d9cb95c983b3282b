extends: 1
changes: TODO

attributes:
  mode:
    type: string
    default: DCR
    description: TODO

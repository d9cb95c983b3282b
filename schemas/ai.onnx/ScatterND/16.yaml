extends: 13
changes: TODO

attributes:
  reduction:
    type: string
    default: none
    description: TODO

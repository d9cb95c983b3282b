extends: 1
changes: TODO

types:
  I: [int64]

outputs:
  - name: Indices
    type: I
    optional: true
    description: TODO

attributes:
  storage_order:
    type: int
    default: 0
    description: TODO

extends: 1
changes: TODO

inputs:
  - name: K
    type: int64
    description: TODO

attributes:
  k: null

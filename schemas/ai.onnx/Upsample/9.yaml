extends: 7
changes: TODO

inputs:
  - name: scales
    type: float
    description: TODO

attributes:
  scales: null

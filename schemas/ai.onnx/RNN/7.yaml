extends: 1
changes: TODO

attributes:
  output_sequence: null

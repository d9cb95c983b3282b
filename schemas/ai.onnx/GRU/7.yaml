extends: 3
changes: TODO

attributes:
  output_sequence: null

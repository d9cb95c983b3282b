extends: 8
changes: TODO

types:
  I: null

inputs:
  - name: sequence_lens
    remove: true

attributes:
  directions: null
  scan_input_axes:
    type: ints
    description: TODO
  scan_input_directions:
    type: ints
    description: TODO
  scan_output_axes:
    type: ints
    description: TODO
  scan_output_directions:
    type: ints
    description: TODO

category: other
summary: TODO
description: TODO
deterministic: false

types:
  I: [int64]
  V: [all_ir3]

inputs:
  - name: sequence_lens
    type: I
    optional: true
    description: TODO
  - name: initial_state_and_scan_inputs
    type: V
    variadic: true
    homogeneous: false
    description: TODO

outputs:
  - name: final_state_and_scan_outputs
    type: V
    variadic: true
    homogeneous: false
    description: TODO

attributes:
  body:
    type: graph
    required: true
    description: TODO
  directions:
    type: ints
    description: TODO
  num_scan_inputs:
    type: int
    required: true
    description: TODO

category: other
summary: TODO
description: TODO
deterministic: false

types:
  V: [all_ir3]
  I: [int64]
  B: [bool]

inputs:
  - name: M
    type: I
    optional: true
    description: TODO
  - name: cond
    type: B
    optional: true
    description: TODO
  - name: v_initial
    type: V
    variadic: true
    homogeneous: false
    description: TODO

outputs:
  - name: v_final_and_scan_outputs
    type: V
    variadic: true
    homogeneous: false
    description: TODO

attributes:
  body:
    type: graph
    required: true
    description: TODO

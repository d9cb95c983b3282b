category: other
summary: TODO
description: TODO
deterministic: false

types:
  S: [seq(all_ir3)]
  V: [all_ir3, seq(all_ir3)]

inputs:
  - name: input_sequence
    type: S
    description: TODO
  - name: additional_inputs
    type: V
    variadic: true
    min_arity: 0
    homogeneous: false
    description: TODO

outputs:
  - name: out_sequence
    type: S
    variadic: true
    homogeneous: false
    description: TODO

attributes:
  body:
    type: graph
    required: true
    description: TODO

category: other
summary: TODO
description: TODO
deterministic: false

types:
  V: [all_ir3]
  B: [bool]

inputs:
  - name: cond
    type: B
    description: TODO

outputs:
  - name: outputs
    type: V
    variadic: true
    homogeneous: false
    description: TODO

attributes:
  else_branch:
    type: graph
    required: true
    description: TODO
  then_branch:
    type: graph
    required: true
    description: TODO

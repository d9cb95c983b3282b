category: other
summary: TODO
description: TODO

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: Inputs
    type: T1
    variadic: true
    homogeneous: false
    description: TODO

outputs:
  - name: Outputs
    type: T2
    variadic: true
    homogeneous: false
    description: TODO

attributes:
  xs:
    type: strings
    required: true
    description: TODO
  y:
    type: string
    required: true
    description: TODO
  zs:
    type: strings
    description: TODO

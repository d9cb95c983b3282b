category: other
summary: TODO
description: TODO

types:
  T: [floats]
  T1: [int32]

inputs:
  - name: X
    type: T
    description: TODO
  - name: W
    type: T
    description: TODO
  - name: R
    type: T
    description: TODO
  - name: B
    type: T
    optional: true
    description: TODO
  - name: sequence_lens
    type: T1
    optional: true
    description: TODO
  - name: initial_h
    type: T
    optional: true
    description: TODO
  - name: initial_c
    type: T
    optional: true
    description: TODO
  - name: P
    type: T
    optional: true
    description: TODO

outputs:
  - name: Y
    type: T
    optional: true
    description: TODO
  - name: Y_h
    type: T
    optional: true
    description: TODO
  - name: Y_c
    type: T
    optional: true
    description: TODO

attributes:
  activation_alpha:
    type: floats
    description: TODO
  activation_beta:
    type: floats
    description: TODO
  activations:
    type: strings
    description: TODO
  clip:
    type: float
    description: TODO
  direction:
    type: string
    default: forward
    description: TODO
  hidden_size:
    type: int
    description: TODO
  input_forget:
    type: int
    default: 0
    description: TODO
  output_sequence:
    type: int
    default: 0
    description: TODO

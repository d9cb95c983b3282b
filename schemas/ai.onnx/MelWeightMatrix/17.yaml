category: other
summary: TODO
description: TODO

types:
  T1: [int32, int64]
  T2: [floats, bfloat16]
  T3: [numbers, bfloat16]

inputs:
  - name: num_mel_bins
    type: T1
    differentiable: false
    description: TODO
  - name: dft_length
    type: T1
    differentiable: false
    description: TODO
  - name: sample_rate
    type: T1
    differentiable: false
    description: TODO
  - name: lower_edge_hertz
    type: T2
    differentiable: false
    description: TODO
  - name: upper_edge_hertz
    type: T2
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T3
    differentiable: false
    description: TODO

attributes:
  output_datatype:
    type: int
    default: 1
    description: TODO

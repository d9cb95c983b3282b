category: sequence
summary: Makes a sequence of the given tensors.
description: |
  The inputs become the items, in their order. They share an element type, but may differ in shape and
  rank.

types:
  T: [all_ir3]
  S: [seq(all_ir3)]

inputs:
  - name: inputs
    type: T
    variadic: true
    description: The items.

outputs:
  - name: output_sequence
    type: S
    like: sequence(either(*inputs), inputs)
    description: The sequence.

examples:
  - title: Two tensors of different lengths
    inputs:
      inputs: [{type: float, data: [1, 2]}, {type: float, data: [3]}]
    outputs:
      output_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}

category: sequence
summary: Counts the tensors in a sequence.
description: |
  The result is the number of items, whatever their shapes are. An empty sequence gives 0.

types:
  S: [seq(all_ir3)]
  I: [int64]

inputs:
  - name: input_sequence
    type: S
    description: The sequence to count.

outputs:
  - name: length
    type: I
    shape: ()
    value: (input_sequence.length,)
    description: The number of items, as a scalar.

examples:
  - title: Two items
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
    outputs:
      length: {type: int64, data: 2}

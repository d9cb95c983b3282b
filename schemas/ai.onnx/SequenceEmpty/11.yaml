category: sequence
summary: Makes a sequence with no items.
description: |
  Even an empty sequence has an element type. It is the usual first value of a sequence that a Loop fills
  with SequenceInsert.

types:
  S: [seq(all_ir3)]

outputs:
  - name: output
    type: S
    like: sequence(tensor(default(dtype, FLOAT)), ())
    description: The empty sequence.

attributes:
  dtype:
    type: int
    computed_default: FLOAT
    element_type: true
    description: The element type of the tensors that it can hold. Without it, float.

examples:
  - title: An empty sequence of integers
    attributes: {dtype: 7}
    outputs:
      output: {type: seq(int64), items: []}

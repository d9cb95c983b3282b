use:
  - sequence_position:
      at: position.item
summary: Takes one tensor out of a sequence.
description: |
  In a sequence of $n$ items, the position lies from $-n$ to $n - 1$, and a negative one counts from the
  end. The sequence stays as it is.

types:
  S: [seq(all_ir3)]
  T: [all_ir3]
  I: [int32, int64]

inputs:
  - name: input_sequence
    type: S
    description: The sequence to read.
  - name: position
    type: I
    description: Which item to take, as a scalar.

outputs:
  - name: tensor
    type: T
    like: same(input_sequence.element, items[at])
    description: The item at that position.

examples:
  - title: The last item
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
      position: {type: int64, data: -1}
    outputs:
      tensor: {type: float, data: [3]}
  - title: The position is one number
    inputs:
      input_sequence: {type: seq(float)}
      position: {type: int64, shape: [2]}
    breaks: one-position
  - title: There is no third item
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
      position: {type: int64, data: 2}
    breaks: position-range

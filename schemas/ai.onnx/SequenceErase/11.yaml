use:
  - sequence_position:
      at: default(position.item, -1)
summary: Gives a sequence without one of its tensors.
description: |
  In a sequence of $n$ items, the position lies from $-n$ to $n - 1$, and a negative one counts from the
  end. The later items move up by one.

types:
  S: [seq(all_ir3)]
  I: [int32, int64]

inputs:
  - name: input_sequence
    type: S
    description: The sequence to shorten. It cannot be empty.
  - name: position
    type: I
    optional: true
    description: Which item to drop, as a scalar. Without it, the last.

outputs:
  - name: output_sequence
    type: S
    like: sequence(input_sequence.element, (*items[:at], *items[at:][1:]), length - 1)
    description: The other items, in their order.

examples:
  - title: Dropping the first item
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
      position: {type: int64, data: 0}
    outputs:
      output_sequence: {type: seq(float), items: [{type: float, data: [3]}]}

use:
  - sequence_position:
      at: default(position.item, length)
      slack: "1"
summary: Gives a sequence with one more tensor in it.
description: |
  The tensor goes before the item that is now at the position. In a sequence of $n$ items, that lies from
  $-n$ to $n$: a negative one counts from the end, and $n$ appends.

types:
  T: [all_ir3]
  S: [seq(all_ir3)]
  I: [int32, int64]

inputs:
  - name: input_sequence
    type: S
    description: The sequence to extend.
  - name: tensor
    type: T
    description: The new item. It has the element type of the others, and any shape.
  - name: position
    type: I
    optional: true
    description: Where it goes, as a scalar. Without it, at the end.

outputs:
  - name: output_sequence
    type: S
    like: sequence(tensor if surely(length == 0) else common, (*items[:at], tensor, *items[at:]), length + 1)
    description: The old items and the new one.

let:
  common: >-
    same(tensor(same(tensor.dtype, input_sequence.element.dtype)), either(tensor, input_sequence.element))

require:
  same-type:
    that: tensor.dtype == input_sequence.element.dtype
    message: A sequence of {input_sequence.element.dtype} cannot hold a tensor of {tensor.dtype}.

rulings:
  reference-end:
    wrong: [reference]
    when: position is not None and at == length
    reason: It wraps the position after the last item around to the first.

examples:
  - title: Appending
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}]}
      tensor: {type: float, data: [3]}
    outputs:
      output_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
  - title: All items have one type
    inputs:
      input_sequence: {type: seq(float)}
      tensor: {type: int64, shape: [3]}
    breaks: same-type

category: optional
summary: Takes the value out of an optional.
description: |
  The optional must hold a value, or the result is undefined. Test it with OptionalHasElement, and read it
  in a branch of an If.

types:
  O: [optional(all_ir3), optional(seq(all_ir3))]
  V: [all_ir3, seq(all_ir3)]

inputs:
  - name: input
    type: O
    description: The optional.

outputs:
  - name: output
    type: V
    like: input.element if input.kind == "optional" else input
    description: The value that it holds.

examples:
  - title: Reading a tensor
    inputs:
      input: {type: optional(float), items: [{type: float, data: [1, 2]}]}
    outputs:
      output: {type: float, data: [1, 2]}

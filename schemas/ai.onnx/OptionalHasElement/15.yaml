category: optional
summary: Tells whether an optional holds a value.
description: |
  The result is true if there is a value, and false if the optional is empty. An empty tensor or sequence
  still counts as a value.

types:
  O: [optional(all_ir3), optional(seq(all_ir3))]
  B: [bool]

inputs:
  - name: input
    type: O
    description: The optional.

outputs:
  - name: output
    type: B
    shape: ()
    value: (False if input is None else unknown if input.kind == "optional" else True,)
    description: The answer, as a scalar.

examples:
  - title: An optional with a value
    inputs:
      input: {type: optional(float), items: [{type: float, data: [1, 2]}]}
    outputs:
      output: {type: bool, data: true}

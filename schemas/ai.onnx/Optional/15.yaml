category: optional
summary: Wraps a value as an optional, or makes an empty optional.
description: |
  With an input, the result holds it. Without one, the result holds nothing, and the attribute `type` says
  what it could have held.

types:
  V: [all_ir3, seq(all_ir3)]
  O: [optional(all_ir3), optional(seq(all_ir3))]

inputs:
  - name: input
    type: V
    optional: true
    description: The tensor or sequence to hold.

outputs:
  - name: output
    type: O
    like: optional(default(input, type))
    description: The optional.

attributes:
  type:
    type: type_proto
    description: The type of the missing value. It is needed if there is no input.

require:
  value-or-type:
    that: input is not None or type is not None
    message: An empty optional needs the attribute type.

draw:
  type:
    among: ("float", "int64", "seq(float)")
    that: input is None or type is None

examples:
  - title: Holding a tensor
    inputs:
      input: {type: float, data: [1, 2]}
    outputs:
      output: {type: optional(float), items: [{type: float, data: [1, 2]}]}
  - title: Holding nothing
    attributes: {type: float}
    outputs:
      output: {type: optional(float), items: []}
  - title: Nothing, of no type
    breaks: value-or-type

category: shape
summary: Passes a value on unchanged.
known_as: {pytorch: [clone], numpy: [copy], tensorflow: [identity]}
description: |
  The output equals the input in type, shape and content. This gives a value a second name, as a
  subgraph needs when it returns a value of a graph around it.

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    description: The value to pass on.

outputs:
  - name: output
    type: T
    like: input
    description: The same value.

casting: {role: moves}

instead:
  - when: known(input.dtype)
    opset: 13
    body: output = Cast(input, to=input.dtype)

examples:
  - title: Nothing changes
    inputs:
      input: {type: float, data: [1, 2, 3]}
    outputs:
      output: {type: float, data: [1, 2, 3]}

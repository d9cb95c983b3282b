category: creation
summary: Yields a tensor that is stored in the node itself.
known_as: {pytorch: [tensor], numpy: [array], tensorflow: [constant]}
description: |
  The node has no inputs, and gives the tensor in `value` on every run. Unlike an initializer, it
  can stand in a function body, and a caller can never override it.

types:
  T: [floats]

outputs:
  - name: output
    type: T
    like: value
    description: The stored tensor, with its own element type and shape.

attributes:
  value:
    type: tensor
    required: true
    description: The tensor to yield.

examples:
  - title: A stored matrix
    attributes: {value: {type: float, data: [[1, 2], [3, 4]]}}
    outputs:
      output: {type: float, data: [[1, 2], [3, 4]]}

# What opset 8 does to an operator that used elementwise_equal_shapes.
parameters:
  shapes: The shape of each input.

defines:
  result_shape: The shape to which they broadcast.

let:
  result_shape: broadcast(*shapes)

require:
  same-shape: null

examples:
  remove:
    - The shapes must be equal

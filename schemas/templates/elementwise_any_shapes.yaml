# What opset 8 does to an operator that used elementwise_equal_shapes.
needs: [shapes]

let:
  result_shape: broadcast(*shapes)

require:
  same-shape: null

examples:
  remove:
    - The shapes must be equal

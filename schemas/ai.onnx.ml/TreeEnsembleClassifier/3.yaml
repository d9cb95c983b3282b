extends: 1
use:
  - tree_nodes_as_tensors:
      weight_forms: (class_weights, class_weights_as_tensor)
  - migrate_tree_tensors
changes: The lists of floats may be given as tensors, to hold doubles.

attributes:
  class_weights_as_tensor:
    type: tensor
    description: >-
      `class_weights` as a vector, which may hold doubles.

draw:
  base_values_as_tensor: {keep: true}
  nodes_hitrates_as_tensor: {keep: true}
  nodes_values_as_tensor: {keep: true}
  class_weights_as_tensor: {keep: true}

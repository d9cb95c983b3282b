extends: 1
use:
  - tree_nodes_as_tensors:
      weight_forms: (target_weights, target_weights_as_tensor)
  - migrate_tree_tensors
changes: The lists of floats may be given as tensors, to hold doubles.

attributes:
  target_weights_as_tensor:
    type: tensor
    description: >-
      `target_weights` as a vector, which may hold doubles.

draw:
  base_values_as_tensor: {keep: true}
  nodes_hitrates_as_tensor: {keep: true}
  nodes_values_as_tensor: {keep: true}
  target_weights_as_tensor: {keep: true}

examples:
  add:
    - title: One attribute in two forms
      attributes: {base_values: [1.0], base_values_as_tensor: {type: double, data: [1]}}
      inputs:
        X: {type: double, shape: [N, 1]}
      breaks: list-or-tensor

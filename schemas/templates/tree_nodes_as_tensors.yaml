# Adds tensors, which can hold doubles, to an operator that uses `tree_nodes`.
needs: [base_values, nodes_hitrates, nodes_values, weight_forms]

attributes:
  base_values_as_tensor:
    type: tensor
    description: >-
      `base_values` as a vector, which may hold doubles.
  nodes_hitrates_as_tensor:
    type: tensor
    description: >-
      `nodes_hitrates` as a vector, which may hold doubles.
  nodes_values_as_tensor:
    type: tensor
    description: >-
      `nodes_values` as a vector, which may hold doubles.

let:
  forms: >-
    ((base_values, base_values_as_tensor), (nodes_hitrates, nodes_hitrates_as_tensor),
    (nodes_values, nodes_values_as_tensor), weight_forms)

require:
  list-or-tensor:
    that: not any(items and stored is not None for items, stored in forms)
    message: An attribute cannot be set both as a list and as a tensor.

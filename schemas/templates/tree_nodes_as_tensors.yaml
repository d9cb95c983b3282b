# Adds tensors, which can hold doubles, to an operator that uses `tree_nodes`.
parameters:
  base_values: The list that is added to the scores, or None.
  nodes_hitrates: The list of how often each node is visited, or None.
  nodes_values: The list of the thresholds, or None.
  weight_forms: The list of the votes' weights, and the tensor that may stand for it.

defines:
  forms: Each such pair of a list and a tensor.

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

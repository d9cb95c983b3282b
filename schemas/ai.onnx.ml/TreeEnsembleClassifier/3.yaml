extends: 1
changes: TODO

attributes:
  base_values_as_tensor:
    type: tensor
    description: TODO
  class_weights_as_tensor:
    type: tensor
    description: TODO
  nodes_hitrates_as_tensor:
    type: tensor
    description: TODO
  nodes_values_as_tensor:
    type: tensor
    description: TODO

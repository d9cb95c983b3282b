category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  aggregate_function:
    type: int
    default: 1
    description: TODO
  leaf_targetids:
    type: ints
    required: true
    description: TODO
  leaf_weights:
    type: tensor
    required: true
    description: TODO
  membership_values:
    type: tensor
    description: TODO
  n_targets:
    type: int
    description: TODO
  nodes_falseleafs:
    type: ints
    required: true
    description: TODO
  nodes_falsenodeids:
    type: ints
    required: true
    description: TODO
  nodes_featureids:
    type: ints
    required: true
    description: TODO
  nodes_hitrates:
    type: tensor
    description: TODO
  nodes_missing_value_tracks_true:
    type: ints
    description: TODO
  nodes_modes:
    type: tensor
    required: true
    description: TODO
  nodes_splits:
    type: tensor
    required: true
    description: TODO
  nodes_trueleafs:
    type: ints
    required: true
    description: TODO
  nodes_truenodeids:
    type: ints
    required: true
    description: TODO
  post_transform:
    type: int
    default: 0
    description: TODO
  tree_roots:
    type: ints
    required: true
    description: TODO

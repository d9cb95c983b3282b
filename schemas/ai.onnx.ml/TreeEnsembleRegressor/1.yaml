category: other
summary: TODO
description: TODO

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: float
    description: TODO

attributes:
  aggregate_function:
    type: string
    default: SUM
    description: TODO
  base_values:
    type: floats
    description: TODO
  n_targets:
    type: int
    description: TODO
  nodes_falsenodeids:
    type: ints
    description: TODO
  nodes_featureids:
    type: ints
    description: TODO
  nodes_hitrates:
    type: floats
    description: TODO
  nodes_missing_value_tracks_true:
    type: ints
    description: TODO
  nodes_modes:
    type: strings
    description: TODO
  nodes_nodeids:
    type: ints
    description: TODO
  nodes_treeids:
    type: ints
    description: TODO
  nodes_truenodeids:
    type: ints
    description: TODO
  nodes_values:
    type: floats
    description: TODO
  post_transform:
    type: string
    default: NONE
    description: TODO
  target_ids:
    type: ints
    description: TODO
  target_nodeids:
    type: ints
    description: TODO
  target_treeids:
    type: ints
    description: TODO
  target_weights:
    type: floats
    description: TODO

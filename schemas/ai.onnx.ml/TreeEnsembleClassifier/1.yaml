category: other
summary: TODO
description: TODO

types:
  T1: [double, float, int32, int64]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T2
    description: TODO
  - name: Z
    type: float
    description: TODO

attributes:
  base_values:
    type: floats
    description: TODO
  class_ids:
    type: ints
    description: TODO
  class_nodeids:
    type: ints
    description: TODO
  class_treeids:
    type: ints
    description: TODO
  class_weights:
    type: floats
    description: TODO
  classlabels_int64s:
    type: ints
    description: TODO
  classlabels_strings:
    type: strings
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

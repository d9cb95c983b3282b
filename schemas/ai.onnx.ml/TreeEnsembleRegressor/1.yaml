use:
  - predictor
  - tree_nodes:
      votes: (target_ids, target_nodeids, target_treeids, target_weights)
summary: Predicts targets from the leaves of decision trees.
description: |
  A sample walks down every tree, from its first node to a leaf. A leaf has any number of votes, each a
  weight for one target. The weights of each target are combined, and its base value is added. The ids of
  a tree's nodes count up from 0.

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The samples, one in each row.

outputs:
  - name: Y
    type: float
    shape: (samples, default(n_targets, unknown))
    description: The prediction for each target, after `post_transform`.

attributes:
  aggregate_function:
    type: string
    default: SUM
    description: >-
      How the weights of one target are combined. A target without any gets 0, but runtimes differ on that
      for `MIN` and `MAX`.
    values:
      AVERAGE: Their sum is divided by the number of trees.
      SUM: They are added up.
      MIN: The smallest counts.
      MAX: The largest counts.
  base_values:
    type: floats
    computed_default: None if n_targets is None else repeat(0.0, n_targets)
    description: What is added to each target. Without it, 0.
  n_targets:
    type: int
    min: 1
    description: The number of targets.
  target_ids:
    type: ints
    description: For each vote, its target, counted from 0.
  target_nodeids:
    type: ints
    description: For each vote, the id of its leaf.
  target_treeids:
    type: ints
    description: For each vote, the tree of its leaf.
  target_weights:
    type: floats
    description: The weight of each vote.

draw:
  nodes_falsenodeids: {keep: true}
  nodes_featureids: {keep: true}
  nodes_hitrates: {keep: true}
  nodes_missing_value_tracks_true: {keep: true}
  nodes_modes: {keep: true}
  nodes_nodeids: {keep: true}
  nodes_treeids: {keep: true}
  nodes_truenodeids: {keep: true}
  nodes_values: {keep: true}
  n_targets: {keep: true}
  target_ids: {keep: true}
  target_nodeids: {keep: true}
  target_treeids: {keep: true}
  target_weights: {keep: true}
  base_values: {length: n_targets}

rulings:
  onnxruntime-one-score:
    wrong: [onnxruntime]
    when: n_targets == 1 and post_transform != "NONE"
    reason: It leaves a single score as it is, unless the transform is PROBIT.

examples:
  - title: A step at 5
    attributes:
      n_targets: 1
      nodes_treeids: [0, 0, 0]
      nodes_nodeids: [0, 1, 2]
      nodes_modes: [BRANCH_LEQ, LEAF, LEAF]
      nodes_featureids: [0, 0, 0]
      nodes_values: [5.0, 0.0, 0.0]
      nodes_truenodeids: [1, 0, 0]
      nodes_falsenodeids: [2, 0, 0]
      nodes_missing_value_tracks_true: [0, 0, 0]
      target_treeids: [0, 0]
      target_nodeids: [1, 2]
      target_ids: [0, 0]
      target_weights: [10.0, 20.0]
    inputs:
      X: {type: float, data: [[3], [8]]}
    outputs:
      Y: {type: float, data: [[10], [20]]}
  - title: A node has no tree
    attributes: {nodes_nodeids: [0, 1], nodes_treeids: [0]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: node-lists
  - title: A vote has no weight
    attributes: {target_ids: [0, 0], target_weights: [1.0]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: vote-lists
  - title: There is no such feature
    attributes: {nodes_featureids: [4], nodes_modes: [BRANCH_LT]}
    inputs:
      X: {type: float, shape: [N, 4]}
    breaks: feature-range
  - title: A branch leads nowhere
    attributes: {nodes_nodeids: [0], nodes_modes: [BRANCH_LT], nodes_truenodeids: [7], nodes_falsenodeids: [0]}
    inputs:
      X: {type: float, shape: [N, 4]}
    breaks: child-range

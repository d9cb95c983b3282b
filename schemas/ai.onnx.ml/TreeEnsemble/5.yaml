category: classical ml
summary: Predicts targets from the leaves of decision trees, in the precision of its input.
description: |
  The inner nodes of all trees are the entries of the lists named `nodes_`, and the leaves are those of
  the lists named `leaf_`. A sample walks down from each root. At a node it takes the true or the false
  branch, which leads to another node or to a leaf. The weights of the leaves that it reaches are combined
  by target.

  A tree that is a single leaf is written as one node whose branches both lead to that leaf. For a
  classifier, let each class be a target, and follow with ArgMax.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (samples, features)
    description: The samples, one in each row.

outputs:
  - name: Y
    type: T
    shape: (samples, default(n_targets, unknown))
    description: The prediction for each target, after `post_transform`.

attributes:
  aggregate_function:
    type: int
    default: 1
    description: >-
      How the weights of one target are combined. A target without any gets 0, but runtimes differ on that
      for the smallest and the largest.
    values:
      0: Into their sum divided by the number of trees, including those that reach another target.
      1: Into their sum.
      2: Into the smallest.
      3: Into the largest.
  leaf_targetids:
    type: ints
    required: true
    min: 0
    description: For each leaf, its target, counted from 0.
  leaf_weights:
    type: tensor
    required: true
    description: The weight of each leaf, in the type of `X`.
  membership_values:
    type: tensor
    description: >-
      The sets of the nodes that test membership, in their order, in the type of `X`. A NaN ends each set.
  n_targets:
    type: int
    min: 1
    description: The number of targets.
  nodes_falseleafs:
    type: ints
    required: true
    description: For each node, 1 if its false branch leads to a leaf, and 0 if to a node.
  nodes_falsenodeids:
    type: ints
    required: true
    description: For each node, the position of the leaf or node that its false branch leads to.
  nodes_featureids:
    type: ints
    required: true
    description: For each node, the feature that it tests, counted from 0.
  nodes_hitrates:
    type: tensor
    description: For each node, how often it is visited. It is only a hint for speed.
  nodes_missing_value_tracks_true:
    type: ints
    computed_default: repeat(0, len(nodes_featureids))
    description: >-
      For each node, 1 if a NaN takes the true branch. Otherwise it takes the false one by the standard, but
      runtimes let it pass a test for $\ne$.
  nodes_modes:
    type: tensor
    required: true
    description: >-
      For each node, as a uint8, its test of the feature against its threshold. From 0 to 5 they are $\le$,
      $<$, $\ge$, $>$, $=$ and $\ne$, and 6 tests membership in a set.
  nodes_splits:
    type: tensor
    required: true
    description: The threshold of each node, in the type of `X`.
  nodes_trueleafs:
    type: ints
    required: true
    description: For each node, 1 if its true branch leads to a leaf, and 0 if to a node.
  nodes_truenodeids:
    type: ints
    required: true
    description: For each node, the position of the leaf or node that its true branch leads to.
  post_transform:
    type: int
    default: 0
    description: What is done to the scores of a sample at the end.
    values:
      0: Nothing.
      1: A softmax over them.
      2: The logistic function of each.
      3: A softmax over those that are not zero. The zeros stay.
      4: Each becomes the point at which the standard normal distribution reaches it.
  tree_roots:
    type: ints
    required: true
    min: 0
    description: The position of each tree's first node.

let:
  node_lists: >-
    (nodes_featureids, nodes_truenodeids, nodes_trueleafs, nodes_falsenodeids, nodes_falseleafs,
    nodes_missing_value_tracks_true)
  node_counts: >-
    distinct((nodes_modes.size, nodes_splits.size, *(len(items)
    for items in node_lists if items is not None)))

require:
  node-lists:
    that: len(node_counts) == 1
    message: The lists of the nodes must have one length, but have {node_counts}.
  leaf-lists:
    that: leaf_weights.size == len(leaf_targetids)
    message: There are {leaf_weights.size} leaf weights for {len(leaf_targetids)} leaves.
  target-range:
    that: n_targets is None or max(0, 0, *leaf_targetids) < n_targets
    message: A leaf has the target {max(leaf_targetids)}, but there are only {n_targets}.
  tensor-types:
    that: >-
      nodes_modes.dtype == UINT8 and all(t is None or t.dtype == X.dtype
      for t in (nodes_splits, leaf_weights, membership_values))
    message: nodes_modes must be uint8, and the thresholds, sets and weights must be {X.dtype} like X.

draw:
  leaf_targetids: {keep: true}
  leaf_weights: {keep: true}
  membership_values: {keep: true}
  n_targets: {keep: true}
  nodes_falseleafs: {keep: true}
  nodes_falsenodeids: {keep: true}
  nodes_featureids: {keep: true}
  nodes_hitrates: {keep: true}
  nodes_missing_value_tracks_true: {keep: true}
  nodes_modes: {keep: true}
  nodes_splits: {keep: true}
  nodes_trueleafs: {keep: true}
  nodes_truenodeids: {keep: true}
  tree_roots: {keep: true}
  features:
    min: max(0, *nodes_featureids) + 1

open:
  probit:
    when: post_transform == 4
    reason: The probit of a score outside 0 to 1.

rulings:
  reference-transform:
    wrong: [reference]
    when: post_transform != 0
    reason: It passes over `post_transform`.
  onnxruntime-one-score:
    wrong: [onnxruntime]
    when: n_targets == 1 and post_transform != 0
    reason: It leaves a single score as it is, unless the transform is the probit.

examples:
  - title: A step at 5
    attributes:
      n_targets: 1
      tree_roots: [0]
      nodes_featureids: [0]
      nodes_modes: {type: uint8, data: [0]}
      nodes_splits: {type: float, data: [5]}
      nodes_truenodeids: [0]
      nodes_trueleafs: [1]
      nodes_falsenodeids: [1]
      nodes_falseleafs: [1]
      leaf_targetids: [0, 0]
      leaf_weights: {type: float, data: [10, 20]}
    inputs:
      X: {type: float, data: [[3], [8]]}
    outputs:
      Y: {type: float, data: [[10], [20]]}
  - title: Averaging two trees, each with a target of its own
    attributes:
      n_targets: 2
      aggregate_function: 0
      tree_roots: [0, 1]
      nodes_featureids: [0, 0]
      nodes_modes: {type: uint8, data: [0, 0]}
      nodes_splits: {type: float, data: [5, 5]}
      nodes_truenodeids: [0, 2]
      nodes_trueleafs: [1, 1]
      nodes_falsenodeids: [1, 3]
      nodes_falseleafs: [1, 1]
      leaf_targetids: [0, 0, 1, 1]
      leaf_weights: {type: float, data: [10, 20, 30, 40]}
    inputs:
      X: {type: float, data: [[3]]}
    outputs:
      Y: {type: float, data: [[5, 15]]}
  - title: A node has no branches
    attributes:
      n_targets: 1
      tree_roots: [0]
      nodes_featureids: [0, 0]
      nodes_modes: {type: uint8, data: [0]}
      nodes_splits: {type: float, data: [5]}
      nodes_truenodeids: [0]
      nodes_trueleafs: [1]
      nodes_falsenodeids: [1]
      nodes_falseleafs: [1]
      leaf_targetids: [0, 0]
      leaf_weights: {type: float, data: [10, 20]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: node-lists
  - title: A leaf has no weight
    attributes:
      n_targets: 1
      tree_roots: [0]
      nodes_featureids: [0]
      nodes_modes: {type: uint8, data: [0]}
      nodes_splits: {type: float, data: [5]}
      nodes_truenodeids: [0]
      nodes_trueleafs: [1]
      nodes_falsenodeids: [1]
      nodes_falseleafs: [1]
      leaf_targetids: [0, 0, 0]
      leaf_weights: {type: float, data: [10, 20]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: leaf-lists
  - title: There is no second target
    attributes:
      n_targets: 1
      tree_roots: [0]
      nodes_featureids: [0]
      nodes_modes: {type: uint8, data: [0]}
      nodes_splits: {type: float, data: [5]}
      nodes_truenodeids: [0]
      nodes_trueleafs: [1]
      nodes_falsenodeids: [1]
      nodes_falseleafs: [1]
      leaf_targetids: [0, 1]
      leaf_weights: {type: float, data: [10, 20]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: target-range
  - title: The thresholds have the input's type
    attributes:
      n_targets: 1
      tree_roots: [0]
      nodes_featureids: [0]
      nodes_modes: {type: uint8, data: [0]}
      nodes_splits: {type: float, data: [5]}
      nodes_truenodeids: [0]
      nodes_trueleafs: [1]
      nodes_falsenodeids: [1]
      nodes_falseleafs: [1]
      leaf_targetids: [0, 0]
      leaf_weights: {type: float, data: [10, 20]}
    inputs:
      X: {type: double, shape: [N, 1]}
    breaks: tensor-types

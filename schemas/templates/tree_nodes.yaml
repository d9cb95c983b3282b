# Decision trees as parallel lists, with one entry for each node.
parameters:
  features: The length of a sample.
  votes: The parallel lists that say what the leaves vote for.

attributes:
  nodes_falsenodeids:
    type: ints
    description: For each node, the id of the child to visit if its test fails.
  nodes_featureids:
    type: ints
    description: For each node, the feature that it tests, counted from 0.
  nodes_hitrates:
    type: floats
    description: For each node, how often it is visited. It is only a hint for speed.
  nodes_missing_value_tracks_true:
    type: ints
    computed_default: repeat(0, len(default(nodes_featureids, ())))
    description: >-
      For each node, 1 if a NaN passes its test. Otherwise it fails, though onnxruntime lets it pass
      `BRANCH_NEQ`.
  nodes_modes:
    type: strings
    description: For each node, how it compares the feature $x$ with its threshold $t$.
    values:
      BRANCH_LEQ: $x \le t$.
      BRANCH_LT: $x < t$.
      BRANCH_GTE: $x \ge t$.
      BRANCH_GT: $x > t$.
      BRANCH_EQ: $x = t$.
      BRANCH_NEQ: $x \ne t$.
      LEAF: >-
        Not at all: the walk ends here.
  nodes_nodeids:
    type: ints
    description: The id of each node, which is unique within its tree.
  nodes_treeids:
    type: ints
    description: For each node, the tree that it belongs to.
  nodes_truenodeids:
    type: ints
    description: For each node, the id of the child to visit if its test passes.
  nodes_values:
    type: floats
    description: The threshold of each node.

let:
  node_lists: >-
    (nodes_nodeids, nodes_treeids, nodes_modes, nodes_featureids, nodes_values, nodes_truenodeids,
    nodes_falsenodeids, nodes_hitrates, nodes_missing_value_tracks_true)
  node_counts: distinct((len(items) for items in node_lists if items))
  vote_counts: distinct((len(items) for items in votes if items))
  modes: default(nodes_modes, ())
  last_feature: max(0, 0, *omit(default(nodes_featureids, ()), modes, "LEAF"))
  true_children: omit(default(nodes_truenodeids, ()), modes, "LEAF")
  false_children: omit(default(nodes_falsenodeids, ()), modes, "LEAF")
  last_child: max(0, 0, *true_children, *false_children)

require:
  node-lists:
    that: len(node_counts) <= 1
    message: The lists of the nodes must have one length, but have {node_counts}.
  vote-lists:
    that: len(vote_counts) <= 1
    message: The lists of the votes must have one length, but have {vote_counts}.
  feature-range:
    that: last_feature < features or last_feature == 0
    message: A node tests feature {last_feature}, but X has only {features}.
  child-range:
    that: last_child <= max(0, 0, *default(nodes_nodeids, ()))
    message: A node leads to node {last_child}, which no tree has.

use:
  - classifier:
      integer_labels: classlabels_int64s
  - tree_nodes:
      votes: (class_ids, class_nodeids, class_treeids, class_weights)
summary: Picks a class by the votes of decision trees.
description: |
  A sample walks down every tree, from its first node to a leaf. A leaf has any number of votes, each a
  weight for one class. The weights are added up by class, on top of `base_values`, and the highest total
  wins. Without `base_values`, onnxruntime passes over a class that got no vote.

  With two classes, all votes may have the class id 0. The standard is silent on this, and runtimes take
  their total $s$ as the score of the *second* class. They differ on the rest. In onnxruntime, if no weight
  is negative, the scores are $1 - s$ and $s$, and the second class wins above 0.5. Otherwise they are $-s$
  and $s$, and it wins above 0. `LOGISTIC` is applied to $-s$ and $s$ in either case, and `SOFTMAX` is
  skipped.

types:
  T1: [double, float, int32, int64]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: The samples, one in each row.

outputs:
  - name: Y
    type: T2
    dtype: label_type
    shape: (samples,)
    description: The label of each sample.
  - name: Z
    type: float
    shape: (samples, classes)
    description: The total of each class, after `post_transform`.

attributes:
  base_values:
    type: floats
    computed_default: repeat(0.0, classes) if classes > 2 else None
    description: The total of each class before any vote. Without it, 0.
  class_ids:
    type: ints
    description: For each vote, the position of its class among the labels.
  class_nodeids:
    type: ints
    description: For each vote, the id of its leaf.
  class_treeids:
    type: ints
    description: For each vote, the tree of its leaf.
  class_weights:
    type: floats
    description: The weight of each vote.
  classlabels_int64s:
    type: ints
    description: The label of each class, as an integer.
  classlabels_strings:
    type: strings
    description: The label of each class, as a string.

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
  class_ids: {keep: true}
  class_nodeids: {keep: true}
  class_treeids: {keep: true}
  class_weights: {keep: true}
  classlabels_int64s: {keep: true}
  classlabels_strings: {keep: true}
  base_values: {length: classes}

open:
  two-classes:
    when: >-
      classes == 2 and len(distinct(class_ids)) == 1 and (post_transform != "NONE" or base_values is not
      None)
    reason: How the second score follows where the leaves vote for one of two classes only.

rulings:
  reference-no-samples:
    wrong: [reference]
    when: samples == 0
    reason: It gives floats for an empty list of labels.

examples:
  - title: One question with three answers to choose from
    attributes:
      classlabels_strings: [a, b, c]
      nodes_treeids: [0, 0, 0]
      nodes_nodeids: [0, 1, 2]
      nodes_modes: [BRANCH_LEQ, LEAF, LEAF]
      nodes_featureids: [0, 0, 0]
      nodes_values: [5.0, 0.0, 0.0]
      nodes_truenodeids: [1, 0, 0]
      nodes_falsenodeids: [2, 0, 0]
      nodes_missing_value_tracks_true: [0, 0, 0]
      class_treeids: [0, 0, 0]
      class_nodeids: [1, 2, 2]
      class_ids: [0, 1, 2]
      class_weights: [1.0, 0.25, 0.75]
    inputs:
      X: {type: float, data: [[3], [8]]}
    outputs:
      Y: {type: string, data: [a, c]}
      Z: {type: float, data: [[1, 0, 0], [0, 0.25, 0.75]]}
  - title: Votes for class id 0 alone score the second class
    attributes:
      classlabels_strings: [a, b]
      nodes_treeids: [0, 0, 0]
      nodes_nodeids: [0, 1, 2]
      nodes_modes: [BRANCH_LEQ, LEAF, LEAF]
      nodes_featureids: [0, 0, 0]
      nodes_values: [5.0, 0.0, 0.0]
      nodes_truenodeids: [1, 0, 0]
      nodes_falsenodeids: [2, 0, 0]
      class_treeids: [0, 0]
      class_nodeids: [1, 2]
      class_ids: [0, 0]
      class_weights: [0.25, 0.75]
    inputs:
      X: {type: float, data: [[3], [8]]}
    outputs:
      Y: {type: string, data: [a, b]}
      Z: {type: float, data: [[0.75, 0.25], [0.25, 0.75]]}

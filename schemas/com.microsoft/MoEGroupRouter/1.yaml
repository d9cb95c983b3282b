category: linear algebra
summary: Picks each token's experts from the best groups of experts, as logits for MoE.
description: |
  An expert's weight $w$ is the sigmoid of its logit, and its score is $w + b$. For each token:

  1. The experts are cut into `n_group` runs. A run is rated by the sum of its `group_topk` best scores.
  2. Within the `topk_group` best runs, the `top_k` experts with the best scores are picked.
  3. These get $\ln \max(w, 10^{-20})$ in `router_probs`, and all others get `router_sentinel`.

  A node may instead ask for the other two outputs, and leave the picking to their reader. It then has one
  group and at most 512 experts.

types:
  T: [bfloat16, float, float16]
  TF: [float]

inputs:
  - name: logits
    type: T
    shape: (*lead, width)
    description: >-
      The logits, with the experts on the last axis. With `projection_weight`, the features of each token.
  - name: expert_bias
    type: TF
    description: The bias $b$ of each expert.
  - name: projection_weight
    type: T
    optional: true
    shape: (stated_experts, width)
    description: A matrix that makes the logits, by expert and feature. It cannot go with `router_probs`.

outputs:
  - name: router_probs
    type: T
    optional: true
    shape: (prod(lead), experts)
    description: The result of step 3, by token and expert.
  - name: selection_scores
    type: TF
    optional: true
    shape: (prod(lead), experts)
    description: All scores $w + b$, by token and expert.
  - name: router_weights
    type: TF
    optional: true
    shape: (prod(lead), experts)
    description: All weights $w$, by token and expert.

attributes:
  group_topk:
    type: int
    default: 2
    min: 1
    description: How many scores rate a group. A smaller group uses all that it has.
  n_group:
    type: int
    default: 1
    min: 1
    description: The number of groups.
  router_sentinel:
    type: float
    default: -10000.0
    description: What an expert that is not picked gets.
  top_k:
    type: int
    required: true
    min: 1
    description: How many experts are picked.
  topk_group:
    type: int
    default: 1
    min: 1
    description: How many groups stay in the running.

let:
  experts: same(width if projection_weight is None else stated_experts, expert_bias.size)
  gives_scores: wanted(selection_scores)

require:
  logit-rank:
    that: logits.rank >= 2
    message: logits has shape {logits.shape}, but needs an axis for the tokens.
  expert-groups:
    that: experts % n_group == 0 and topk_group <= n_group and top_k <= experts
    message: >-
      {experts} experts do not allow {n_group} equal groups, with {topk_group} groups and {top_k} experts
      picked.
  output-choice:
    that: wanted(router_weights) == gives_scores and not (gives_scores and wanted(router_probs))
    message: Ask either for router_probs, or for both selection_scores and router_weights.
  score-limits:
    that: not gives_scores or (n_group == 1 and experts <= 512)
    message: selection_scores needs one group of at most 512 experts, not {n_group} with {experts} in all.
  projection:
    that: projection_weight is None or (gives_scores and logits.rank == 2 and width > 0 and width % 256 == 0)
    message: >-
      projection_weight needs the output selection_scores, and a matrix of tokens with a multiple of 256
      features.

examples:
  - title: The best expert is in the weaker group
    attributes: {top_k: 1, n_group: 2}
    inputs:
      logits: {type: float, data: [[3, -9, 0, 1]]}
      expert_bias: {type: float, data: [0, 0, 0, 0]}
    outputs:
      router_probs: {type: float, data: [[-10000, -10000, -10000, -0.31326]]}
  - title: Unequal groups
    attributes: {top_k: 1, n_group: 3}
    inputs:
      logits: {type: float, data: [[3, -9, 0, 1]]}
      expert_bias: {type: float, data: [0, 0, 0, 0]}
    outputs:
      router_probs: {type: float, shape: [1, 4]}
    breaks: expert-groups
  - title: No axis for the tokens
    attributes: {top_k: 1, n_group: 2}
    inputs:
      logits: {type: float, data: [3, -9, 0, 1]}
      expert_bias: {type: float, data: [0, 0, 0, 0]}
    outputs:
      router_probs: {type: float, shape: [1, 4]}
    breaks: logit-rank
  - title: Scores in groups
    attributes: {top_k: 1, n_group: 2}
    inputs:
      logits: {type: float, data: [[3, -9, 0, 1]]}
      expert_bias: {type: float, data: [0, 0, 0, 0]}
    outputs:
      selection_scores: {type: float, shape: [1, 4]}
      router_weights: {type: float, shape: [1, 4]}
    breaks: score-limits
  - title: Scores from features
    attributes: {top_k: 2}
    inputs:
      logits: {type: float, shape: [T, 256]}
      expert_bias: {type: float, shape: [8]}
      projection_weight: {type: float, shape: [8, 256]}
    outputs:
      selection_scores: {type: float, shape: [T, 8]}
      router_weights: {type: float, shape: [T, 8]}
  - title: Scores without weights
    attributes: {top_k: 2}
    inputs:
      logits: {type: float, shape: [T, 256]}
      expert_bias: {type: float, shape: [8]}
      projection_weight: {type: float, shape: [8, 256]}
    outputs:
      selection_scores: {type: float, shape: [T, 8]}
    breaks: output-choice
  - title: Picking from features
    attributes: {top_k: 2}
    inputs:
      logits: {type: float, shape: [T, 256]}
      expert_bias: {type: float, shape: [8]}
      projection_weight: {type: float, shape: [8, 256]}
    outputs:
      router_probs: {type: float, shape: [T, 8]}
    breaks: projection

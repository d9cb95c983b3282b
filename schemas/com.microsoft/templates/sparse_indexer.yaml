# Picking keys by the scores of pooled blocks.
parameters:
  q_packed: The number of features in the input of queries.
  key: The input of keys, or None if they stand beside the queries.
  gate: The input of the gates that mix a block's keys, or None.
  head_weights: The input that weighs the heads, or None.
  position_ids: The input of the tokens' positions, or None.

defines:
  heads: The number of query heads.
  width: The number of features in one.
  key_width: The number of features in a key.
  picks_tokens: Whether the result lists tokens, and not blocks.
  picks: The length of that list.

inputs:
  - name: query_norm_weight
    type: T
    shape: (width,)
    description: The factors for each query head, once it is divided by its root mean square.
  - name: key_norm_weight
    type: T
    shape: (width,)
    description: The same for each pooled key.
  - name: cos_cache
    type: T
    shape: (*table,)
    description: The cosines of the rotation by position and feature, perhaps after an axis for the sequences.
  - name: sin_cache
    type: T
    shape: (*table,)
    description: The sines, in the shape of `cos_cache`.
  - name: position_bias
    type: T
    optional: true
    shape: (compress_ratio, 2 * width)
    description: For `csa`, what is added to the gates at each place of a block.

attributes:
  compress_ratio:
    type: int
    required: true
    min: 1
    description: The number of tokens $r$ in a block.
  epsilon:
    type: float
    default: 1.0e-6
    description: What each normalization adds to the mean square.
  head_weight_scale:
    type: float
    description: For `csa`, a factor for `head_weights`. Without it, 1 over the root of the number of heads.
  index_topk:
    type: int
    min: 1
    description: For `csa`, how many blocks a query picks.
  policy_mode:
    type: string
    required: true
    description: How blocks are pooled, and what is picked.
    values:
      qsa: >-
        A block's key is the mean of its tokens' keys, and every $w$ is 1. The result lists the tokens of
        the best blocks, and then those of the unfinished block.
      csa: >-
        A block's key is a mix, by a softmax of gates, of the second halves of its tokens' keys and the
        first halves of those of the block before. The result lists the best blocks.
  scale:
    type: float
    description: The factor $s$. Without it, 1 over the root of the number of features in a head.
  token_budget:
    type: int
    min: 1
    description: For `qsa`, how many tokens a query picks in whole blocks.

let:
  picks_tokens: policy_mode == "qsa"
  key_width: width if picks_tokens else 2 * width
  heads: q_packed // width - 1 if key is None else q_packed // width
  picks: default(token_budget, unknown) + compress_ratio - 1 if picks_tokens else default(index_topk, unknown)
  block_inputs: (gate, position_bias, head_weights, position_ids)

require:
  token-policy:
    that: >-
      not picks_tokens or (token_budget is not None and token_budget % compress_ratio == 0 and index_topk is
      None and head_weight_scale is None)
    message: >-
      qsa takes a token_budget that is a multiple of {compress_ratio}, and neither index_topk nor
      head_weight_scale.
  block-policy:
    that: picks_tokens or (index_topk is not None and token_budget is None and key is not None)
    message: csa takes index_topk and the input key, and no token_budget.
  policy-inputs:
    that: all((each is None) == picks_tokens for each in block_inputs)
    message: gate, position_bias, head_weights and position_ids go with csa, and only with it.
  whole-heads:
    that: width > 0 and q_packed % width == 0 and heads > 0
    message: query has {q_packed} features, which do not give one or more query heads of {width}.
  table-rank:
    that: len(table) in (2, 3)
    message: cos_cache has shape {table}, but must have rank 2 or 3.

draw:
  position_ids:
    min: 0
    max: table[-2] - 1

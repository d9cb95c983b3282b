use:
  - sparse_indexer: {q_packed: q_packed}
category: attention
summary: Picks, for each query, the earlier tokens or blocks that a sparse attention will read.
description: |
  Every $r$ tokens are pooled into one key $k$. These keys and the query heads $q_h$ are normalized, and
  rotated by their positions. A query gives each finished block that it can see the score

  $$s \sum_h w_h \max(q_h \cdot k, 0)$$

  The best blocks come first, and of equal ones the earlier. The arithmetic has 32 bits. `qsa` rotates the
  first features of a head by halves, and `csa` the last ones by neighbours.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float, float16]
  TB: [int64]
  I: [int64]
  M: [int32]

inputs:
  - name: query
    type: T
    shape: (batch, steps, q_packed)
    description: >-
      The queries by batch and step, with the heads side by side. Without `key`, that follows as one more
      head.
  - name: key
    type: T
    optional: true
    shape: (batch, steps, key_width)
    description: The key of each new token. For `csa`, it is twice as wide as a head.
  - name: query_norm_weight
  - name: key_norm_weight
  - name: cos_cache
  - name: sin_cache
  - name: mask
    type: TB
    optional: true
    shape: (batch, _)
    description: For `qsa`, 0 for each past or new token that is padding.
  - name: past_key
    type: T
    shape: (batch, past, width)
    description: >-
      The earlier keys: of tokens for `qsa`, and of blocks for `csa`.
  - name: gate
    type: T
    optional: true
    shape: (batch, steps, 2 * width)
    description: For `csa`, the gates of the pooling, in the shape of `key`.
  - name: position_bias
  - name: head_weights
    type: T
    optional: true
    shape: (batch, steps, heads)
    description: For `csa`, the weights $w$ of each query's heads.
  - name: position_ids
    type: I
    optional: true
    shape: (batch, steps)
    description: For `csa`, the position of each query.
  - name: past_sequence_length
    type: M
    optional: true
    description: >-
      One number: how many rows of `past_key` are in use. With it, the new keys go into the spare rows.
  - name: past_proj_buffer
    type: T
    optional: true
    shape: (2, batch, buffered, 2 * width)
    description: >-
      For `csa`, the keys and then the gates of the last finished block, if any, and of the unfinished one.

outputs:
  - name: selected_indices
    type: M
    shape: (batch, steps, picks)
    description: The picks of each query, filled up with -1.
  - name: present_key
    type: T
    shape: (batch, past + added if past_sequence_length is None else past, width)
    description: >-
      `past_key` with the new keys.
  - name: present_proj_buffer
    type: T
    optional: true
    shape: (2, batch, still_buffered, 2 * width)
    description: For `csa`, what the next call takes as `past_proj_buffer`.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  head_weight_scale:
    computed_default: 1 / sqrt(heads)

let:
  pending: buffered % compress_ratio + steps
  added: steps if picks_tokens else pending // compress_ratio
  still_buffered: compress_ratio + pending % compress_ratio if pending >= compress_ratio else buffered + steps

require:
  block-buffer:
    that: picks_tokens or past_proj_buffer is not None
    message: csa needs past_proj_buffer, even if it holds no token.
  buffer-length:
    that: past_proj_buffer is None or buffered < 2 * compress_ratio
    message: past_proj_buffer holds {buffered} tokens, but must hold less than two blocks of {compress_ratio}.

examples:
  - title: Tokens, in blocks of four
    attributes: {policy_mode: qsa, compress_ratio: 4, token_budget: 32}
    inputs:
      query: {type: float, shape: [N, 1, 256]}
      key: {type: float, shape: [N, 1, 64]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 32]}
      sin_cache: {type: float, shape: [4096, 32]}
      past_key: {type: float, shape: [N, 99, 64]}
    outputs:
      selected_indices: {type: int32, shape: [N, 1, 35]}
      present_key: {type: float, shape: [N, 100, 64]}
  - title: The budget is not whole blocks
    attributes: {policy_mode: qsa, compress_ratio: 4, token_budget: 30}
    inputs:
      query: {type: float, shape: [N, 1, 256]}
      key: {type: float, shape: [N, 1, 64]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 32]}
      sin_cache: {type: float, shape: [4096, 32]}
      past_key: {type: float, shape: [N, 99, 64]}
    breaks: token-policy
  - title: The features do not divide into heads
    attributes: {policy_mode: qsa, compress_ratio: 4, token_budget: 32}
    inputs:
      query: {type: float, shape: [N, 1, 250]}
      key: {type: float, shape: [N, 1, 64]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 32]}
      sin_cache: {type: float, shape: [4096, 32]}
      past_key: {type: float, shape: [N, 99, 64]}
    breaks: whole-heads
  - title: Tables without positions
    attributes: {policy_mode: qsa, compress_ratio: 4, token_budget: 32}
    inputs:
      query: {type: float, shape: [N, 1, 256]}
      key: {type: float, shape: [N, 1, 64]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [32]}
      sin_cache: {type: float, shape: [32]}
      past_key: {type: float, shape: [N, 99, 64]}
    breaks: table-rank
  - title: Seven tokens finish two blocks
    attributes: {policy_mode: csa, compress_ratio: 4, index_topk: 16}
    inputs:
      query: {type: float, shape: [N, 7, 256]}
      key: {type: float, shape: [N, 7, 128]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 16]}
      sin_cache: {type: float, shape: [4096, 16]}
      past_key: {type: float, shape: [N, 10, 64]}
      gate: {type: float, shape: [N, 7, 128]}
      position_bias: {type: float, shape: [4, 128]}
      head_weights: {type: float, shape: [N, 7, 4]}
      position_ids: {type: int64, shape: [N, 7]}
      past_proj_buffer: {type: float, shape: [2, N, 6, 128]}
    outputs:
      selected_indices: {type: int32, shape: [N, 7, 16]}
      present_key: {type: float, shape: [N, 12, 64]}
      present_proj_buffer: {type: float, shape: [2, N, 5, 128]}
  - title: Blocks without their number
    attributes: {policy_mode: csa, compress_ratio: 4}
    inputs:
      query: {type: float, shape: [N, 7, 256]}
      key: {type: float, shape: [N, 7, 128]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 16]}
      sin_cache: {type: float, shape: [4096, 16]}
      past_key: {type: float, shape: [N, 10, 64]}
      gate: {type: float, shape: [N, 7, 128]}
      position_bias: {type: float, shape: [4, 128]}
      head_weights: {type: float, shape: [N, 7, 4]}
      position_ids: {type: int64, shape: [N, 7]}
      past_proj_buffer: {type: float, shape: [2, N, 6, 128]}
    breaks: block-policy
  - title: Blocks without their gates
    attributes: {policy_mode: csa, compress_ratio: 4, index_topk: 16}
    inputs:
      query: {type: float, shape: [N, 7, 256]}
      key: {type: float, shape: [N, 7, 128]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 16]}
      sin_cache: {type: float, shape: [4096, 16]}
      past_key: {type: float, shape: [N, 10, 64]}
      position_bias: {type: float, shape: [4, 128]}
      head_weights: {type: float, shape: [N, 7, 4]}
      position_ids: {type: int64, shape: [N, 7]}
      past_proj_buffer: {type: float, shape: [2, N, 6, 128]}
    breaks: policy-inputs
  - title: Blocks without their buffer
    attributes: {policy_mode: csa, compress_ratio: 4, index_topk: 16}
    inputs:
      query: {type: float, shape: [N, 7, 256]}
      key: {type: float, shape: [N, 7, 128]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 16]}
      sin_cache: {type: float, shape: [4096, 16]}
      past_key: {type: float, shape: [N, 10, 64]}
      gate: {type: float, shape: [N, 7, 128]}
      position_bias: {type: float, shape: [4, 128]}
      head_weights: {type: float, shape: [N, 7, 4]}
      position_ids: {type: int64, shape: [N, 7]}
    breaks: block-buffer
  - title: Two whole blocks in the buffer
    attributes: {policy_mode: csa, compress_ratio: 4, index_topk: 16}
    inputs:
      query: {type: float, shape: [N, 7, 256]}
      key: {type: float, shape: [N, 7, 128]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 16]}
      sin_cache: {type: float, shape: [4096, 16]}
      past_key: {type: float, shape: [N, 10, 64]}
      gate: {type: float, shape: [N, 7, 128]}
      position_bias: {type: float, shape: [4, 128]}
      head_weights: {type: float, shape: [N, 7, 4]}
      position_ids: {type: int64, shape: [N, 7]}
      past_proj_buffer: {type: float, shape: [2, N, 8, 128]}
    breaks: buffer-length

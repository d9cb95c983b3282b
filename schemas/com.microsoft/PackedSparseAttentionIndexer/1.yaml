use:
  - sparse_indexer: {q_packed: q_packed}
category: attention
summary: >-
  Picks what a sparse attention will read, for sequences that lie end to end and have states of a fixed
  size.
description: |
  Each sequence is treated as in SparseAttentionIndexer. Every $r$ tokens are pooled into one key $k$, and a
  query with the heads $q_h$ gives each finished block before it the score

  $$s \sum_h w_h \max(q_h \cdot k, 0)$$

  The state keeps the pooled keys, already normalized and rotated, and a buffer of the latest tokens. A
  sequence whose state would overflow, or whose lengths disagree, keeps its state and picks nothing.

  With `indexshare_mode` and the three merged inputs, a call can pass on earlier picks instead of scoring
  again. PackedSparseAttentionIndexerMerge prepares them.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float, float16]
  T_KEY: [bfloat16, float, float16]
  I: [int64]
  M: [int32]

inputs:
  - name: query
    type: T
    shape: (tokens, q_packed)
    description: >-
      The queries by token, with the heads side by side. Without `key`, that follows as one more head.
  - name: key
    type: T
    optional: true
    shape: (tokens, key_width)
    description: The key of each new token. For `csa`, it is twice as wide as a head.
  - name: query_norm_weight
  - name: key_norm_weight
  - name: cos_cache
  - name: sin_cache
  - name: cumulative_sequence_lengths
    type: M
    shape: (batch + 1,)
    description: Where each sequence starts, and then the number of tokens. A sequence may be empty.
  - name: past_sequence_lengths
    type: M
    shape: (batch,)
    description: How many tokens each sequence had before this call.
  - name: gate
    type: T
    optional: true
    shape: (tokens, 2 * width)
    description: For `csa`, the gates of the pooling, in the shape of `key`.
  - name: position_bias
  - name: head_weights
    type: T
    optional: true
    shape: (tokens, heads)
    description: For `csa`, the weights $w$ of each query's heads.
  - name: position_ids
    type: I
    optional: true
    shape: (tokens,)
    description: For `csa`, the position of each query.
  - name: past_key_state
    type: T_KEY
    shape: (batch, state_capacity, width)
    description: The pooled keys, by sequence, block and feature.
  - name: past_kv_buffer
    type: T
    shape: (batch, buffer_room, key_width)
    description: The keys of the tokens that pooling still needs, with room for $2 r - 1$ in each sequence.
  - name: past_gate_buffer
    type: T
    optional: true
    shape: (batch, buffer_room, key_width)
    description: For `csa`, the gates of those tokens.
  - name: past_state_lengths
    type: M
    shape: (batch, 2)
    description: For each sequence, how many pooled keys and how many buffered tokens it has.
  - name: state_update_capture_count
    type: M
    optional: true
    shape: (batch,)
    description: >-
      For `qsa`, how many tokens of each sequence to record, as far as it has them and there is room.
  - name: state_update_active
    type: M
    optional: true
    shape: (1,)
    description: >-
      For `qsa`: if it holds 0, nothing is recorded.
  - name: indexshare_mode
    type: M
    optional: true
    shape: (1,)
    description: 0 to pick afresh, or 1 to pass on the merged picks.
  - name: merged_indices
    type: M
    optional: true
    shape: (merged, max_output_entries)
    description: The picks to pass on.
  - name: merged_counts
    type: M
    optional: true
    shape: (merged,)
    description: How many picks each of their rows has.
  - name: merged_status
    type: M
    optional: true
    shape: (merged,)
    description: The status of each of their rows.

outputs:
  - name: selected_indices
    type: M
    shape: (rows, max_output_entries if is_sharing else picks)
    description: The picks of each query, filled up with -1.
  - name: selected_counts
    type: M
    shape: (rows,)
    description: How many picks each query has.
  - name: present_key_state
    type: T_KEY
    shape: (batch, state_capacity, width)
    description: The new `past_key_state`.
  - name: present_kv_buffer
    type: T
    shape: (batch, buffer_room, key_width)
    description: The new `past_kv_buffer`.
  - name: present_gate_buffer
    type: T
    optional: true
    shape: (batch, buffer_room, key_width)
    description: For `csa`, the new `past_gate_buffer`.
  - name: present_state_lengths
    type: M
    shape: (batch, 2)
    description: The new `past_state_lengths`.
  - name: state_update
    type: T
    optional: true
    shape: (batch, state_update_capacity, width)
    description: >-
      For `qsa`, the key of each recorded token, or the pooled key if it finishes a block. Unused room holds
      zeros.
  - name: indexshare_status
    type: M
    optional: true
    shape: (rows,)
    description: >-
      `merged_status` where picks are passed on, and otherwise zeros.
  - name: state_status
    type: M
    optional: true
    shape: (batch,)
    description: For each sequence, 0 if all went well, 1 if its lengths disagree, and 2 if its state is full.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  head_weight_scale:
    computed_default: 1 / sqrt(heads)
  indexshare_state_policy:
    type: string
    default: default
    description: Whether the state moves on while picks are passed on.
    values:
      default: For `csa`, but not for `qsa`.
      hold: It does not.
      advance: It does.
  max_output_entries:
    type: int
    default: 0
    min: 0
    description: The length of a row of picks in a node with `indexshare_mode`.
  state_capacity:
    type: int
    required: true
    min: 1
    description: How many pooled keys a sequence has room for.
  state_update_capacity:
    type: int
    default: 0
    min: 0
    max: 8
    description: For `qsa`, how many tokens of each sequence `state_update` has room for.

let:
  buffer_room: 2 * compress_ratio - 1
  is_sharing: indexshare_mode is not None
  rows: unknown if is_sharing else tokens

require:
  recording:
    that: state_update_capacity == 0 or (picks_tokens and state_update_capture_count is not None)
    message: A positive state_update_capacity needs qsa and the input state_update_capture_count.
  sharing:
    that: >-
      all((each is not None) == is_sharing for each in (merged_indices, merged_counts, merged_status)) and
      (not is_sharing or max_output_entries >= picks)
    message: >-
      indexshare_mode and the three merged inputs come together, with a max_output_entries of at least
      {picks}.

draw:
  cumulative_sequence_lengths: {is: (i * tokens // batch for i in range(batch + 1))}
  past_sequence_lengths:
    among: (0,)
  past_state_lengths:
    among: (0,)

examples:
  - title: Two sequences
    attributes: {policy_mode: qsa, compress_ratio: 4, token_budget: 32, state_capacity: 512}
    inputs:
      query: {type: float, shape: [T, 320]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 32]}
      sin_cache: {type: float, shape: [4096, 32]}
      cumulative_sequence_lengths: {type: int32, shape: [3]}
      past_sequence_lengths: {type: int32, shape: [2]}
      past_key_state: {type: float, shape: [2, 512, 64]}
      past_kv_buffer: {type: float, shape: [2, 7, 64]}
      past_state_lengths: {type: int32, shape: [2, 2]}
    outputs:
      selected_indices: {type: int32, shape: [T, 35]}
      selected_counts: {type: int32, shape: [T]}
      present_key_state: {type: float, shape: [2, 512, 64]}
      present_kv_buffer: {type: float, shape: [2, 7, 64]}
      present_state_lengths: {type: int32, shape: [2, 2]}
  - title: Room to record, but no counts
    attributes:
      policy_mode: qsa
      compress_ratio: 4
      token_budget: 32
      state_capacity: 512
      state_update_capacity: 4
    inputs:
      query: {type: float, shape: [T, 320]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 32]}
      sin_cache: {type: float, shape: [4096, 32]}
      cumulative_sequence_lengths: {type: int32, shape: [3]}
      past_sequence_lengths: {type: int32, shape: [2]}
      past_key_state: {type: float, shape: [2, 512, 64]}
      past_kv_buffer: {type: float, shape: [2, 7, 64]}
      past_state_lengths: {type: int32, shape: [2, 2]}
    breaks: recording
  - title: Sharing without the merged picks
    attributes:
      policy_mode: qsa
      compress_ratio: 4
      token_budget: 32
      state_capacity: 512
      max_output_entries: 40
    inputs:
      query: {type: float, shape: [T, 320]}
      query_norm_weight: {type: float, shape: [64]}
      key_norm_weight: {type: float, shape: [64]}
      cos_cache: {type: float, shape: [4096, 32]}
      sin_cache: {type: float, shape: [4096, 32]}
      cumulative_sequence_lengths: {type: int32, shape: [3]}
      past_sequence_lengths: {type: int32, shape: [2]}
      past_key_state: {type: float, shape: [2, 512, 64]}
      past_kv_buffer: {type: float, shape: [2, 7, 64]}
      past_state_lengths: {type: int32, shape: [2, 2]}
      indexshare_mode: {type: int32, shape: [1]}
    breaks: sharing

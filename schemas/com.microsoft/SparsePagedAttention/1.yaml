use:
  - sparse_selected_keys: {q_packed: q_packed, cache_width: cache_width}
category: attention
summary: Attention over picked keys, for sequences that lie end to end and share a paged cache.
description: |
  The new keys and values are written to the cache, as in PagedAttention. With the keys and values that a
  query $q$ sees as the rows of $K$ and $V$, each head gives

  $$y = \operatorname{softmax}(s \, q K^T) \, V$$

  The picks count positions within the query's own sequence, not slots of the cache.
  PackedSparseAttentionIndexer makes them.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]
  T_CACHE: [bfloat16, float16, int8]
  T_KV_SCALE: [float]
  S: [int32]

inputs:
  - name: query
    type: T
    shape: (tokens, q_packed)
    description: >-
      The queries by token, with the heads side by side. Without `key` and `value`, those follow on the same
      axis.
  - name: key
    type: T
    optional: true
    shape: (tokens, kv_num_heads * width)
    description: The new keys, with the heads side by side.
  - name: value
    type: T
    optional: true
    shape: (tokens, kv_num_heads * width)
    description: The new values, in the shape of `key`.
  - name: key_cache
    type: T_CACHE
    shape: (pages, page_size, kv_num_heads, cache_width)
    description: The main cache of keys, by page, slot, head and feature.
  - name: value_cache
    type: T_CACHE
    shape: (pages, page_size, kv_num_heads, cache_width)
    description: The main cache of values, in the shape of `key_cache`.
  - name: cumulative_sequence_length
    type: S
    shape: (batch + 1,)
    description: Where each sequence starts, and then the number of tokens.
  - name: past_seqlens
    type: S
    shape: (batch,)
    description: How many tokens each sequence already has in the cache.
  - name: block_table
    type: S
    shape: (batch, _)
    description: The pages of each sequence, in order.
  - name: slot_mapping
    type: S
    optional: true
    shape: (tokens,)
    description: The slot to which each token is written, or -1 for none.
  - name: selected_indices
    type: S
    shape: (tokens, _)
    description: A row for each query, with its picks and then -1.
  - name: selected_counts
    type: S
    shape: (tokens,)
    description: How many picks each row has.
  - name: auxiliary_key
    type: T
    optional: true
    shape: (batch, entries, auxiliary_heads, width)
    description: Further keys, by sequence, position, head and feature. A single head serves all.
  - name: auxiliary_value
    type: T
    optional: true
    shape: (batch, entries, auxiliary_heads, width)
    description: Their values.
  - name: auxiliary_lengths
    type: S
    optional: true
    shape: (batch,)
    description: How many auxiliary keys each sequence has.
  - name: cos_cache
  - name: sin_cache
  - name: head_sink
  - name: q_norm_weight
  - name: k_norm_weight
  - name: k_scale
    type: T_KV_SCALE
    optional: true
    description: The scales of a quantized `key_cache`.
  - name: v_scale
    type: T_KV_SCALE
    optional: true
    description: The scales of a quantized `value_cache`.
  - name: attention_metadata
    type: S
    optional: true
    shape: (5,)
    description: >-
      Upper bounds, for the host to plan with: on a sequence's queries, its window, its picks, its auxiliary
      keys, and all the keys of a query.

outputs:
  - name: output
    type: T
    shape: (tokens, num_heads * width)
    description: The results $y$ by token, with the heads side by side.
  - name: key_cache_out
    type: T_CACHE
    optional: true
    shape: key_cache.shape
    description: >-
      `key_cache` with the new keys written in. Both are the same memory.
  - name: value_cache_out
    type: T_CACHE
    optional: true
    shape: value_cache.shape
    description: The same for `value_cache`.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  auxiliary_cache_layout:
    type: string
    default: contiguous
    description: How the auxiliary keys are stored.
    values:
      contiguous: In one run for each sequence.
  is_causal:
    type: int
    default: 1
    flag: true
    description: If 1, a query sees no later token of the main cache.
  k_quant_type:
    type: string
    default: NONE
    description: >-
      How `key_cache` is scaled: `NONE`, `PER_TENSOR` or `PER_CHANNEL`.
  local_window_size:
    description: How many of the latest tokens `local_plus_selected` sees, or -1 for all.
  softcap:
    type: float
    computed_default: 0.0
    description: A bound $c$ that turns each score $x$ into $c \tanh(x / c)$.
  v_quant_type:
    type: string
    default: NONE
    description: The same for `value_cache`.

require:
  auxiliary-heads:
    that: auxiliary_key is None or auxiliary_heads in (1, kv_num_heads)
    message: auxiliary_key has {auxiliary_heads} heads, but must have 1 or {kv_num_heads}.

draw:
  kv_num_heads: {max: 2}
  num_heads:
    among: (kv_num_heads, 2 * kv_num_heads)
  query: {min: -1, max: 1}
  key: {min: -1, max: 1}
  cos_cache: {min: -1, max: 1}
  sin_cache: {min: -1, max: 1}
  local_window_size:
    among: (-1, 1, 2, 3)
  k_quant_type:
    among: ("NONE", "PER_TENSOR", "PER_CHANNEL")
  v_quant_type:
    among: ("NONE", "PER_TENSOR", "PER_CHANNEL")
  k_scale:
    shapes: ((1,),)
    among: (0.125, 0.25, 0.5)
  v_scale:
    shapes: ((1,),)
    among: (0.125, 0.25, 0.5)
  cumulative_sequence_length: {is: (i * tokens // batch for i in range(batch + 1))}
  past_seqlens:
    among: (0,)
  block_table:
    among: (0,)
  slot_mapping: {is: range(tokens)}
  selected_indices:
    among: (0,)
  selected_counts: {min: 0, max: 1}
  auxiliary_lengths: {min: 0, max: entries}

examples:
  - title: Four sequences
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float16, shape: [T, 512]}
      key: {type: float16, shape: [T, 128]}
      value: {type: float16, shape: [T, 128]}
      key_cache: {type: float16, shape: [P, 256, 2, 64]}
      value_cache: {type: float16, shape: [P, 256, 2, 64]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      past_seqlens: {type: int32, shape: [4]}
      block_table: {type: int32, shape: [4, 16]}
      selected_indices: {type: int32, shape: [T, 128]}
      selected_counts: {type: int32, shape: [T]}
    outputs:
      output: {type: float16, shape: [T, 512]}
      key_cache_out: {type: float16, shape: [P, 256, 2, 64]}
      value_cache_out: {type: float16, shape: [P, 256, 2, 64]}
  - title: An auxiliary key for each query head
    attributes: {num_heads: 8, kv_num_heads: 2, selected_kv_source: auxiliary, auxiliary_kv_shared: 1}
    inputs:
      query: {type: float16, shape: [T, 512]}
      key: {type: float16, shape: [T, 128]}
      value: {type: float16, shape: [T, 128]}
      key_cache: {type: float16, shape: [P, 256, 2, 64]}
      value_cache: {type: float16, shape: [P, 256, 2, 64]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      past_seqlens: {type: int32, shape: [4]}
      block_table: {type: int32, shape: [4, 16]}
      selected_indices: {type: int32, shape: [T, 128]}
      selected_counts: {type: int32, shape: [T]}
      auxiliary_key: {type: float16, shape: [4, 100, 8, 64]}
      auxiliary_lengths: {type: int32, shape: [4]}
    breaks: auxiliary-heads

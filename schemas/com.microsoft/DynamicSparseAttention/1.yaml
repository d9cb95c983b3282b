use:
  - sparse_selected_keys: {q_packed: q_packed, cache_width: cache_width}
category: attention
summary: Causal attention in which each query reads only the keys that an indexer picked for it.
description: |
  The new keys and values are written to the main cache, after any normalization and rotation. With the keys
  and values that a query $q$ sees as the rows of $K$ and $V$, each head gives

  $$y = \operatorname{softmax}(s \, q K^T) \, V$$

  A query that sees nothing gives zeros. Either it sees picked keys of the main cache alone, or a window of
  that cache together with picked auxiliary keys. SparseAttentionIndexer does the picking.

  A cache of `int8` holds each number divided by its scale, rounded to even and clipped.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float, float16]
  TQuery: [bfloat16, float, float16]
  TValue: [bfloat16, float, float16]
  TCache: [bfloat16, float, float16, int8]
  S: [float]
  M: [int32]

inputs:
  - name: query
    type: TQuery
    shape: (batch, steps, q_packed)
    description: >-
      The queries by batch and step, with the heads side by side. Without `key` and `value`, those follow on
      the same axis.
  - name: key
    type: TQuery
    optional: true
    shape: (batch, steps, kv_num_heads * width)
    description: The new keys, with the heads side by side.
  - name: value
    type: TValue
    optional: true
    shape: (batch, steps, kv_num_heads * width)
    description: The new values, in the shape of `key`.
  - name: past_key
    type: TCache
    optional: true
    shape: (batch, kv_num_heads, room, cache_width)
    description: The main cache of keys, by batch, head, position and feature. It has room for the new ones.
  - name: past_value
    type: TCache
    optional: true
    shape: (batch, kv_num_heads, room, cache_width)
    description: The main cache of values, in the shape of `past_key`.
  - name: auxiliary_key
    type: T
    optional: true
    shape: (batch, kv_num_heads, entries, width)
    description: Further keys that are only read, by batch, head, position and feature.
  - name: auxiliary_value
    type: T
    optional: true
    shape: (batch, kv_num_heads, entries, width)
    description: Their values.
  - name: selected_indices
    type: M
    shape: (batch * steps, _)
    description: A row for each query, with distinct positions and then -1.
  - name: selected_counts
    type: M
    shape: (batch * steps,)
    description: How many positions each row has.
  - name: seqlens_k
    type: M
    shape: (batch,)
    description: The position of the last token of each sequence, the new ones included.
  - name: total_sequence_length
    type: M
    description: >-
      One number: the length of the longest sequence.
  - name: cos_cache
  - name: sin_cache
  - name: position_ids
    type: int64
    optional: true
    shape: (batch, steps)
    description: The positions for the rotation, by batch and step.
  - name: q_norm_weight
  - name: k_norm_weight
  - name: head_sink
  - name: committed_length
    type: M
    optional: true
    description: >-
      How many tokens are settled, for each sequence or for all. It is only checked against `seqlens_k`.
  - name: key_scale
    type: S
    optional: true
    shape: (kv_num_heads * width,)
    description: The scales of an `int8` cache of keys, for each feature of each head.
  - name: value_scale
    type: S
    optional: true
    shape: (kv_num_heads * width,)
    description: The same for the values.

outputs:
  - name: output
    type: T
    dtype: BFLOAT16 if output_bf16 else query.dtype
    shape: (batch, steps, num_heads * width)
    description: The results $y$ by batch and step, with the heads side by side.
  - name: present_key
    type: TCache
    optional: true
    dtype: default(past_key, query).dtype
    shape: cache_shape
    description: The main cache with the new keys written in.
  - name: present_value
    type: TCache
    optional: true
    dtype: default(past_key, query).dtype
    shape: cache_shape
    description: The main cache with the new values written in.
  - name: validation_status
    type: M
    optional: true
    shape: (1,)
    description: >-
      0 if the data is sound. 1 to 8 mark faulty picks, lengths or positions, 9 a faulty `committed_length`,
      and 10 a faulty scale.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  is_causal:
    type: int
    default: 1
    min: 1
    max: 1
    description: >-
      Always 1: a query sees no later token.
  output_bf16:
    type: int
    default: 0
    flag: true
    description: If 1, `float16` inputs give an output of `bfloat16`.
  smooth_softmax:
    type: int
    default: 0
    description: If 1, a node without `head_sink` acts as if it held zeros.

let:
  cache_shape: (batch, kv_num_heads, total_sequence_length.item if past_key is None else room, width)
  is_local: attention_mode == "local_plus_selected"

require:
  single-length:
    that: total_sequence_length.size == 1
    message: total_sequence_length has shape {total_sequence_length.shape}, but must hold one number.
  past-pair:
    that: (past_key is None) == (past_value is None)
    message: past_key and past_value must be given together.
  mode-and-source:
    that: is_local == (selected_kv_source == "auxiliary") and (not is_local or local_window_size > 0)
    message: >-
      selected_only goes with the main source, and local_plus_selected with the auxiliary one and a positive
      local_window_size.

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
  selected_indices:
    among: (0,)
  selected_counts: {min: 0, max: 1}
  position_ids: {min: 0, max: positions - 1}
  total_sequence_length:
    shapes: ((),)
    among: (steps,)
  seqlens_k:
    among: (steps - 1,)
  committed_length:
    among: (0,)
  smooth_softmax:
    among: (0, 1)

examples:
  - title: One new token, with a cache
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
      key: {type: float, shape: [N, 1, 128]}
      value: {type: float, shape: [N, 1, 128]}
      past_key: {type: float, shape: [N, 2, 4096, 64]}
      past_value: {type: float, shape: [N, 2, 4096, 64]}
      selected_indices: {type: int32, shape: [N, 256]}
      selected_counts: {type: int32, shape: [N]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    outputs:
      output: {type: float, shape: [N, 1, 512]}
      present_key: {type: float, shape: [N, 2, 4096, 64]}
      present_value: {type: float, shape: [N, 2, 4096, 64]}
  - title: A length for each of two sequences
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
      key: {type: float, shape: [N, 1, 128]}
      value: {type: float, shape: [N, 1, 128]}
      past_key: {type: float, shape: [N, 2, 4096, 64]}
      past_value: {type: float, shape: [N, 2, 4096, 64]}
      selected_indices: {type: int32, shape: [N, 256]}
      selected_counts: {type: int32, shape: [N]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: [2]}
    breaks: single-length
  - title: Past keys without their values
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
      key: {type: float, shape: [N, 1, 128]}
      value: {type: float, shape: [N, 1, 128]}
      past_key: {type: float, shape: [N, 2, 4096, 64]}
      selected_indices: {type: int32, shape: [N, 256]}
      selected_counts: {type: int32, shape: [N]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: past-pair
  - title: Queries, keys and values in one input
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [1, S, 768]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    outputs:
      output: {type: float, shape: [1, S, 512]}
  - title: A window beside the main source
    attributes: {num_heads: 8, kv_num_heads: 2, attention_mode: local_plus_selected, local_window_size: 128}
    inputs:
      query: {type: float, shape: [1, S, 768]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    breaks: mode-and-source
  - title: The heads do not form equal groups
    attributes: {num_heads: 6, kv_num_heads: 5}
    inputs:
      query: {type: float, shape: [1, S, 768]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    breaks: head-groups
  - title: The features do not divide into heads
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [1, S, 512]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    breaks: whole-heads
  - title: Only the queries are normalized
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [1, S, 768]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
      q_norm_weight: {type: float, shape: [64]}
    breaks: input-pairs
  - title: A rotation without its tables
    attributes: {num_heads: 8, kv_num_heads: 2, do_rotary: 1}
    inputs:
      query: {type: float, shape: [1, S, 768]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    breaks: rotation
  - title: An auxiliary source that is not given
    attributes:
      num_heads: 8
      kv_num_heads: 2
      attention_mode: local_plus_selected
      selected_kv_source: auxiliary
      local_window_size: 128
    inputs:
      query: {type: float, shape: [1, S, 768]}
      selected_indices: {type: int32, shape: [S, 256]}
      selected_counts: {type: int32, shape: [S]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    breaks: auxiliary-inputs

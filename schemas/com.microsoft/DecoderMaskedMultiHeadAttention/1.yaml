use: attention_beams
summary: Attends from one new token to a cache, or to the keys and values of an encoder.
description: |
  Each item has one query, already projected. Every head computes

  $$Y = \operatorname{softmax}(s \, Q K^T + B + M) \, V$$

  where $M$ is `mask_filter_value` for a masked key, and otherwise 0.

  For self-attention, the one new key and value are written to the cache at `past_sequence_length`, and the
  query sees the cache up to there. For cross-attention there is no cache, and `key` and `value` are all there
  is.

types:
  T: [float, float16]
  QK: [float, float16]
  M: [int32]

inputs:
  - name: query
    type: T
    shape: (batch, 1, query_size)
    description: >-
      The queries, with the heads side by side. Without `key` and `value`, those follow on the same axis.
  - name: key
    type: T
    optional: true
    shape: (batch, num_heads, keys, width) if key.rank == 4 else (batch, keys, query_size)
    description: >-
      The new key, by item, step and feature. For cross-attention, all keys by item, head, step and feature.
  - name: value
    type: T
    optional: true
    shape: (batch, num_heads, keys, width) if value.rank == 4 else (batch, keys, query_size)
    description: The values, in the shape of `key`.
  - name: mask_index
  - name: attention_bias
  - name: past_key
    type: T
    optional: true
    shape: (batch, num_heads, cached, width)
    description: >-
      The cache of keys, by item, head, step and feature. The CUDA kernel orders a head's elements
      differently: it cuts the features into runs of 16 bytes, and stores each run for all steps before the
      next.
  - name: past_value
    type: T
    optional: true
    shape: (batch, num_heads, cached, width)
    description: The cache of values, by item, head, step and feature.
  - name: past_sequence_length
    optional: true
  - name: beam_width
  - name: cache_indirection
  - name: bias
    type: T
    optional: true
    shape: (3 * size,)
    description: The addends of a query's features, then a key's, then a value's.

outputs:
  - name: output
    type: T
    shape: (batch, 1, size)
    description: The mixed values $Y$, with the heads side by side.
  - name: present_key
    type: T
    optional: true
    shape: (batch, num_heads, capacity, width)
    description: The cache with the new key.
  - name: present_value
    type: T
    optional: true
    shape: (batch, num_heads, capacity, width)
    description: The cache with the new value.
  - name: qk
    type: QK
    optional: true
    shape: (batch, num_heads, 1, total)
    description: The scores before the softmax.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  output_qk:
    type: int
    computed_default: 0
    flag: true
    description: If 1, `qk` is computed.

let:
  parts: 3 if key is None else 1
  size: query_size // parts
  width: size // num_heads
  filled: >-
    cached if not is_in_place else unknown if past_sequence_length is None else past_sequence_length.item
  total: (1 if key is None else keys) + (0 if past_key is None else filled)
  capacity: cached if is_in_place and past_key is not None else total

require:
  whole-heads:
    that: query_size % (parts * num_heads) == 0
    message: The {query_size} features of query do not divide into {parts * num_heads} heads.
  pairs:
    that: (key is None) == (value is None) and (past_key is None) == (past_value is None)
    message: Keys and values must be given together, both the new and the past ones.

draw:
  num_heads: {max: 3}
  query_size:
    is: max(ceil_div(query_size, parts * num_heads), 1) * parts * num_heads

examples:
  - title: Cross-attention that prefers the first key
    attributes: {num_heads: 1}
    inputs:
      query: {type: float, data: [[[2, 0]]]}
      key: {type: float, data: [[[[1, 0], [0, 1]]]]}
      value: {type: float, data: [[[[10, 0], [20, 0]]]]}
    outputs:
      output: {type: float, data: [[[11.9557, 0]]]}
  - title: Self-attention into a buffer
    attributes: {num_heads: 8, past_present_share_buffer: 1}
    inputs:
      query: {type: float, shape: [N, 1, 1536]}
      past_key: {type: float, shape: [N, 8, 448, 64]}
      past_value: {type: float, shape: [N, 8, 448, 64]}
      past_sequence_length: {type: int32, shape: [1]}
    outputs:
      output: {type: float, shape: [N, 1, 512]}
      present_key: {type: float, shape: [N, 8, 448, 64]}
      present_value: {type: float, shape: [N, 8, 448, 64]}
  - title: The features do not divide into heads
    attributes: {num_heads: 8}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
    breaks: whole-heads
  - title: A key without a value
    attributes: {num_heads: 8}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
      key: {type: float, shape: [N, 1, 512]}
    breaks: pairs

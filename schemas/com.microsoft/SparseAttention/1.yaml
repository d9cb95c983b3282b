use:
  - attention_grouped: {query_size: query_size}
summary: Causal attention with a cache, in which a block of queries sees only some blocks of keys.
description: |
  The new keys and values are written to the caches, after each item's past ones. Positions are cut into
  blocks of $m$ = `sparse_block_size`. The query at position $i$ sees the key at $j$ if $j \le i$ and its
  head's layout has the entry $(\lfloor i / m \rfloor, \lfloor j / m \rfloor)$. Over those keys, each query
  head computes

  $$Y = \operatorname{softmax}(s \, Q K^T) \, V$$

  With $n$ layouts, head $h$ takes layout $h \bmod n$. A layout is a sparse matrix in compressed rows.

  onnxruntime runs the node only if each present output is bound to the buffer of its past input.

types:
  T: [bfloat16, float, float16]
  M: [int32]

inputs:
  - name: query
    type: T
    shape: (batch, steps, query_size)
    description: >-
      The queries, with the heads side by side. Without `key` and `value`, their heads follow on the same
      axis.
  - name: key
    type: T
    optional: true
    shape: (batch, steps, kv_num_heads * width)
    description: The new keys.
  - name: value
    type: T
    optional: true
    shape: (batch, steps, kv_num_heads * width)
    description: The new values.
  - name: past_key
    type: T
    shape: (batch, kv_num_heads, capacity, width)
    description: The cache of keys, by item, head, step and feature, with room to spare.
  - name: past_value
    type: T
    shape: (batch, kv_num_heads, capacity, width)
    description: The cache of values, likewise.
  - name: block_row_indices
    type: M
    shape: (layouts, row_bounds)
    description: >-
      For each layout, where each row of blocks starts in `block_col_indices`, and where the last ends.
  - name: block_col_indices
    type: M
    shape: (layouts, _)
    description: For each layout, the columns of its entries, row by row. A shorter list is padded at its end.
  - name: total_sequence_length
    type: M
    description: The greatest of `key_total_sequence_lengths`, as one number.
  - name: key_total_sequence_lengths
    type: M
    shape: (batch,)
    description: Each item's number of tokens, past and new.
  - name: cos_cache
  - name: sin_cache

outputs:
  - name: output
    type: T
    shape: (batch, steps, num_heads * width)
    description: The mixed values $Y$, with the heads side by side.
  - name: present_key
    type: T
    shape: (batch, kv_num_heads, capacity, width)
    description: The cache with the new keys.
  - name: present_value
    type: T
    shape: (batch, kv_num_heads, capacity, width)
    description: The cache with the new values.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  sparse_block_size:
    type: int
    required: true
    min: 1
    description: The number $m$ of positions in a block.

let:
  covered: (row_bounds - 1) * sparse_block_size

require:
  layout-count:
    that: layouts > 0 and num_heads % layouts == 0
    message: >-
      {num_heads} heads cannot share {layouts} layouts equally.
  room:
    that: total_sequence_length.size == 1 and total_sequence_length.item <= min(capacity, covered)
    message: >-
      total_sequence_length must be one number, within the {capacity} steps of the cache and the {covered}
      that the layouts cover.

draw:
  kv_num_heads: {max: 2}
  num_heads:
    among: (kv_num_heads, 2 * kv_num_heads)
  query: {min: -1, max: 1}
  key: {min: -1, max: 1}
  cos_cache: {min: -1, max: 1}
  sin_cache: {min: -1, max: 1}
  query_size:
    among: (8 * parts, 16 * parts)
  pairs: {is: width // 2}
  sparse_block_size:
    among: (16, 64)
  layouts: {is: 1}
  row_bounds: {is: 2}
  capacity: {min: steps, max: sparse_block_size}
  block_row_indices:
    is: (0, 1)
  block_col_indices:
    shapes: ((1, 1),)
    among: (0,)
  total_sequence_length:
    shapes: ((),)
    among: (steps,)
  key_total_sequence_lengths:
    among: (steps,)
  positions: {min: capacity}

examples:
  - title: The second block does not see the first
    attributes: {num_heads: 1, kv_num_heads: 1, sparse_block_size: 1}
    inputs:
      query: {type: float, data: [[[0, 0, 0, 0, 0, 0, 0, 0]]]}
      key: {type: float, data: [[[2, 2, 2, 2, 2, 2, 2, 2]]]}
      value: {type: float, data: [[[7, 7, 7, 7, 7, 7, 7, 7]]]}
      past_key: {type: float, data: [[[[1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0]]]]}
      past_value: {type: float, data: [[[[3, 3, 3, 3, 3, 3, 3, 3], [0, 0, 0, 0, 0, 0, 0, 0]]]]}
      block_row_indices: {type: int32, data: [[0, 1, 2]]}
      block_col_indices: {type: int32, data: [[0, 1]]}
      total_sequence_length: {type: int32, data: 2}
      key_total_sequence_lengths: {type: int32, data: [2]}
    outputs:
      output: {type: float, data: [[[7, 7, 7, 7, 7, 7, 7, 7]]]}
      present_key: {type: float, data: [[[[1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2]]]]}
      present_value: {type: float, data: [[[[3, 3, 3, 3, 3, 3, 3, 3], [7, 7, 7, 7, 7, 7, 7, 7]]]]}
  - title: Three layouts for eight heads
    attributes: {num_heads: 8, kv_num_heads: 2, sparse_block_size: 64}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      past_key: {type: float, shape: [N, 2, 1024, 64]}
      past_value: {type: float, shape: [N, 2, 1024, 64]}
      block_row_indices: {type: int32, shape: [3, 9]}
      block_col_indices: {type: int32, shape: [3, 20]}
      total_sequence_length: {type: int32, shape: []}
      key_total_sequence_lengths: {type: int32, shape: [N]}
    breaks: layout-count
  - title: The layouts end too early
    attributes: {num_heads: 8, kv_num_heads: 2, sparse_block_size: 64}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      past_key: {type: float, shape: [N, 2, 1024, 64]}
      past_value: {type: float, shape: [N, 2, 1024, 64]}
      block_row_indices: {type: int32, shape: [4, 9]}
      block_col_indices: {type: int32, shape: [4, 20]}
      total_sequence_length: {type: int32, data: 600}
      key_total_sequence_lengths: {type: int32, shape: [N]}
    breaks: room

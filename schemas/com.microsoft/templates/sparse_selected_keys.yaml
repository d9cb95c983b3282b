# Attention over the keys that an indexer picked.
parameters:
  q_packed: The number of features in the input of queries.
  cache_width: The number of features in a head of the cache.
  key: The input of keys, or None if they stand beside the queries.
  value: The input of values, in the same way.
  auxiliary_key: The input of a second source of keys, or None.
  auxiliary_value: The input of its values, or None.

defines:
  width: The number of features in a head.

inputs:
  - name: cos_cache
    type: T
    optional: true
    shape: (positions, pairs)
    description: The cosines of the rotation, by position and pair of features.
  - name: sin_cache
    type: T
    optional: true
    shape: (positions, pairs)
    description: The sines, in the shape of `cos_cache`.
  - name: q_norm_weight
    type: T
    optional: true
    shape: (width,)
    description: With it, each query head is divided by its root mean square and multiplied by these factors.
  - name: k_norm_weight
    type: T
    optional: true
    shape: (width,)
    description: The same for each new key.
  - name: head_sink
    type: T
    optional: true
    shape: (num_heads,)
    description: For each query head, a score that takes part in the softmax but has no value.

attributes:
  attention_mode:
    type: string
    default: selected_only
    description: Which keys a query sees.
    values:
      selected_only: The picked ones.
      local_plus_selected: The picked ones and a window of the main cache, in one softmax.
  auxiliary_kv_shared:
    type: int
    default: 0
    flag: true
    description: If 1, `auxiliary_key` holds the auxiliary values too.
  do_rotary:
    type: int
    default: 0
    flag: true
    description: If 1, the queries and the new keys are rotated by their positions.
  kv_num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads of keys and values. Each serves a run of neighbouring query heads.
  local_window_size:
    type: int
    default: -1
    description: How many of the latest tokens `local_plus_selected` sees.
  num_heads:
    type: int
    required: true
    min: 1
    description: The number of query heads.
  qk_norm_epsilon:
    type: float
    default: 1.0e-6
    description: What the normalization of queries and keys adds to the mean square.
  rotary_interleaved:
    type: int
    default: 0
    flag: true
    description: If 1, neighbours form the rotated pairs. If 0, the two halves do.
  rotary_offset:
    type: int
    default: 0
    min: 0
    description: The first feature of a head that is rotated.
  scale:
    type: float
    description: The factor $s$. Without it, 1 over the root of the number of features in a head.
  selected_kv_source:
    type: string
    default: main
    description: What `selected_indices` points into.
    values:
      main: The main cache.
      auxiliary: The auxiliary keys and values.

let:
  packed_heads: num_heads + 2 * kv_num_heads if key is None else num_heads
  width: same(cache_width, q_packed // packed_heads)

require:
  head-groups:
    that: num_heads % kv_num_heads == 0
    message: >-
      {num_heads} query heads cannot share {kv_num_heads} key heads equally.
  whole-heads:
    that: q_packed % packed_heads == 0
    message: query has {q_packed} features, which do not divide into {packed_heads} heads.
  input-pairs:
    that: >-
      (key is None) == (value is None) and (cos_cache is None) == (sin_cache is None) and (q_norm_weight is
      None) == (k_norm_weight is None)
    message: >-
      Each of these pairs comes whole or not at all: key and value, cos_cache and sin_cache, q_norm_weight
      and k_norm_weight.
  rotation:
    that: do_rotary != 1 or (cos_cache is not None and rotary_offset + 2 * pairs <= width)
    message: >-
      do_rotary needs cos_cache and sin_cache, with pairs that fit features {rotary_offset} to {width} of a
      head.
  auxiliary-inputs:
    that: >-
      selected_kv_source == "main" or (auxiliary_key is not None and (auxiliary_value is not None or
      auxiliary_kv_shared != 0))
    message: An auxiliary source needs auxiliary_key, and either auxiliary_value or auxiliary_kv_shared.

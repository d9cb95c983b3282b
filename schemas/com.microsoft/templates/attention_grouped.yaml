# Query heads that share heads of keys and values, with an optional rotary embedding.
parameters:
  query_size: The number of features in the input of queries.
  key: The input of keys, or None if they stand beside the queries.
  value: The input of values, in the same way.

defines:
  parts: The number of heads side by side in the input of queries.
  width: The number of features in a head.

use: [attention_heads, attention_scale]

inputs:
  - name: cos_cache
    type: T
    optional: true
    shape: (positions, pairs)
    description: The cosines for `do_rotary`, by position and pair. Features beyond the pairs are not turned.
  - name: sin_cache
    type: T
    optional: true
    shape: (_, pairs)
    description: The sines, likewise.

attributes:
  kv_num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads of keys and values. Each serves a run of neighbouring query heads.
  do_rotary:
    type: int
    computed_default: 0
    flag: true
    description: If 1, queries and new keys are turned by their positions, as in `RotaryEmbedding`.
  rotary_interleaved:
    type: int
    computed_default: 0
    flag: true
    description: If 1, a rotary pair is two neighbours. Otherwise it has one feature from each half.

let:
  parts: num_heads + 2 * kv_num_heads if key is None else num_heads
  width: query_size // parts

require:
  head-groups:
    that: num_heads % kv_num_heads == 0
    message: >-
      {num_heads} query heads cannot share {kv_num_heads} key heads equally.
  whole-heads:
    that: query_size % parts == 0
    message: The {query_size} features of query do not divide into {parts} heads.
  key-value-pair:
    that: (key is None) == (value is None)
    message: key and value must be given together.
  rotary-tables:
    that: do_rotary != 1 or (cos_cache is not None and sin_cache is not None)
    message: do_rotary needs both cos_cache and sin_cache.
  rotary-width:
    that: do_rotary != 1 or 2 * pairs <= width
    message: The tables have {pairs} pairs, but a head has only {width} features.

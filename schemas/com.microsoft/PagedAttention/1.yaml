use:
  - attention_decoder_options: {query_size: query_size}
summary: Attention over a cache that is kept in blocks, for sequences of different lengths.
description: |
  The inputs have a row for every new token of all items, one item after the other. The caches are pools of
  blocks of $m$ steps. An item's position $p$ is step $p \bmod m$ of the block that entry
  $\lfloor p / m \rfloor$ of its row in `block_table` names.

  The new keys and values are written after each item's past ones. Over the item's keys that it sees, each
  query head then computes

  $$Y = \operatorname{softmax}\left(\operatorname{cap}(s \, Q K^T)\right) V$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]
  T_CACHE: [bfloat16, float16, float8e4m3fn, int8, uint8]
  T_KV_SCALE: [float]
  S: [int32]

inputs:
  - name: query
    type: T
    shape: (tokens, query_size)
    description: >-
      The queries, with the heads side by side. Without `key` and `value`, their heads follow on the same
      axis.
  - name: key
    type: T
    optional: true
    shape: (tokens, kv_num_heads * width)
    description: The new keys.
  - name: value
    type: T
    optional: true
    shape: (tokens, kv_num_heads * width)
    description: The new values.
  - name: key_cache
    type: T_CACHE
    shape: (blocks, block_size, kv_num_heads, stored_width)
    description: The pool of keys, by block, step, head and feature. It is changed in place.
  - name: value_cache
    type: T_CACHE
    optional: true
    shape: (blocks, block_size, kv_num_heads, stored_width)
    description: The pool of values, likewise.
  - name: cumulative_sequence_length
    type: S
    shape: (batch + 1,)
    description: The row at which each item's new tokens start, and last their number.
  - name: past_seqlens
    type: S
    shape: (batch,)
    description: How many tokens each item has in the cache already.
  - name: block_table
    type: S
    shape: (batch, _)
    description: Each item's blocks in order, with -1 for one that it does not have.
  - name: cos_cache
  - name: sin_cache
  - name: slot_mapping
    type: S
    optional: true
    shape: (tokens,)
    description: >-
      Where to write each new token instead, counting the steps of all blocks. A token with -1 is not written.
      Reading still follows `block_table`.
  - name: head_sink
  - name: q_norm_weight
  - name: k_norm_weight
  - name: k_scale
  - name: v_scale
  - name: attention_metadata
    type: S
    optional: true
    shape: (_,)
    description: >-
      Bounds that spare the kernel a look at the lengths, with 0 for none: the most new tokens of an item, the
      most tokens of an item in all, and optionally the least that the longest item has.

outputs:
  - name: output
    type: T
    shape: (tokens, num_heads * (v_head_size if v_head_size else width))
    description: The mixed values $Y$, with the heads side by side.
  - name: key_cache_out
    type: T_CACHE
    optional: true
    shape: (blocks, block_size, kv_num_heads, stored_width)
    description: The buffer of `key_cache`, after the change.
  - name: value_cache_out
    type: T_CACHE
    optional: true
    shape: (blocks, block_size, kv_num_heads, stored_width)
    description: The buffer of `value_cache`, after the change.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  is_causal:
    type: int
    default: 1
    flag: true
    description: If 1, a query sees no key after its own. If 0, it also sees the later new tokens of its item.
  local_window_size:
    description: The size of the window that limits how far back a query sees. -1 is no limit.
  rotary_offset:
    type: int
    computed_default: 0
    description: The first feature of a head that `do_rotary` turns, a multiple of 8. Without it, 0.
  kv_cache_layout:
    type: string
    default: SEPARATE
    description: Where the values are kept.
    values:
      SEPARATE: In `value_cache`.
      LATENT: They are the first `v_head_size` features of the keys, of which there is one head.
  v_head_size:
    type: int
    computed_default: width
    min: 0
    description: The number of features of a value in the `LATENT` layout. Without it, or if 0, that of a key.
  k_cache_dtype:
    type: string
    default: ""
    description: >-
      The element type that `key_cache` stands for, if not its own. With `int4` or `float4e2m1`, each `uint8`
      holds two elements, the first in its low bits.
  v_cache_dtype:
    type: string
    default: ""
    description: The same for `value_cache`.

let:
  is_latent: kv_cache_layout == "LATENT"
  stored_width: either(width, ceil_div(width, 2)) if key_cache.dtype == UINT8 else width

require:
  key-value-pair:
    that: is_latent or (key is None) == (value is None)
  value-cache:
    that: >-
      (value is None and value_cache is None and kv_num_heads == 1) if is_latent else value_cache is not None
    message: >-
      The SEPARATE layout needs value_cache. The LATENT one takes neither value nor value_cache, and one head
      of keys.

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
  query_size:
    among: (8 * parts, 16 * parts)
  pairs: {is: width // 2}
  cumulative_sequence_length: {is: (i * tokens // batch for i in range(batch + 1))}
  past_seqlens:
    among: (0,)
  block_table:
    among: (0,)
  slot_mapping: {is: range(tokens)}

examples:
  - title: Four sequences, with everything in one input
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float16, shape: [T, 768]}
      key_cache: {type: float16, shape: [B, 256, 2, 64]}
      value_cache: {type: float16, shape: [B, 256, 2, 64]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      past_seqlens: {type: int32, shape: [4]}
      block_table: {type: int32, shape: [4, M]}
    outputs:
      output: {type: float16, shape: [T, 512]}
      key_cache_out: {type: float16, shape: [B, 256, 2, 64]}
      value_cache_out: {type: float16, shape: [B, 256, 2, 64]}
  - title: Values that are a part of the keys
    attributes: {num_heads: 16, kv_num_heads: 1, kv_cache_layout: LATENT, v_head_size: 512, scale: 0.07}
    inputs:
      query: {type: float16, shape: [T, 9216]}
      key: {type: float16, shape: [T, 576]}
      key_cache: {type: float16, shape: [B, 256, 1, 576]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      past_seqlens: {type: int32, shape: [4]}
      block_table: {type: int32, shape: [4, M]}
    outputs:
      output: {type: float16, shape: [T, 8192]}
  - title: Keys without values
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float16, shape: [T, 512]}
      key: {type: float16, shape: [T, 128]}
      key_cache: {type: float16, shape: [B, 256, 2, 64]}
      value_cache: {type: float16, shape: [B, 256, 2, 64]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      past_seqlens: {type: int32, shape: [4]}
      block_table: {type: int32, shape: [4, M]}
    breaks: key-value-pair
  - title: No pool for the values
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float16, shape: [T, 768]}
      key_cache: {type: float16, shape: [B, 256, 2, 64]}
      cumulative_sequence_length: {type: int32, shape: [5]}
      past_seqlens: {type: int32, shape: [4]}
      block_table: {type: int32, shape: [4, M]}
    breaks: value-cache

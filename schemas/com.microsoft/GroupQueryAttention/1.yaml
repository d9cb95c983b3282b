use:
  - attention_decoder_options: {query_size: query_size}
  - attention_bias: {batch: batch}
summary: Appends keys and values to a cache, and attends to it with query heads that share them.
description: |
  A call brings $n$ new steps. After it, an item has $t$ tokens, which is its entry of `seqlens_k` plus 1.

  1. The new steps start at position $p = t - n$. If $n$ is `total_sequence_length`, the call is a first
     prompt: then $p = 0$, and the steps from $t$ on are padding.
  2. With `do_rotary`, queries and new keys are turned by their positions.
  3. The first $p$ past keys and values are kept, and the new ones follow them.
  4. The query at position $i$ sees the keys up to $\min(i, t - 1)$, as far back as `local_window_size` allows.

  Over the keys that it sees, each query head computes

  $$Y = \operatorname{softmax}\left(\operatorname{cap}(s \, Q K^T) + B\right) V$$

  The cache has the length of the past or `total_sequence_length`, whichever is greater. So it can either grow
  with each call, or be one buffer with room to spare.

  onnxruntime's CPU kernel wants a multiple of 8 features in a head, or of 16 with a rotary embedding. It
  takes several steps after a past only for a single item. With a window, what it gives for a step of padding
  depends on which of its algorithms it picks.

types:
  T: [bfloat16, float, float16]
  T_CACHE: [bfloat16, float, float16, float8e4m3fn, int8, uint8]
  T_KV_SCALE: [float]
  M: [int32]

inputs:
  - name: query
    type: T
    shape: (batch, steps, query_size)
    description: >-
      The queries, by item, step and feature, with the heads side by side. Without `key` and `value`, their
      heads follow on the same axis.
  - name: key
    type: T
    optional: true
    shape: (batch, new_keys, kv_num_heads * width)
    description: The new keys, one for each query. If there are none at all, the past already holds all $t$.
  - name: value
    type: T
    optional: true
    shape: (batch, new_keys, kv_num_heads * width)
    description: The new values.
  - name: past_key
    type: T_CACHE
    optional: true
    shape: (batch, kv_num_heads, cached, stored_width)
    description: The keys of earlier steps, by item, head, step and feature.
  - name: past_value
    type: T_CACHE
    optional: true
    shape: (batch, kv_num_heads, cached, stored_width)
    description: The values of earlier steps.
  - name: seqlens_k
    type: M
    description: For each item, $t - 1$, the position of its last token.
  - name: total_sequence_length
    type: M
    description: The greatest $t$, as one number. With `query_seqlens`, any bound on it.
  - name: cos_cache
  - name: sin_cache
  - name: position_ids
    type: int64
    optional: true
    description: >-
      Other positions for `do_rotary`, by item and step. In a first prompt, every item counts up from the very
      first entry.
  - name: attention_bias
  - name: head_sink
  - name: k_scale
  - name: v_scale
  - name: q_norm_weight
  - name: k_norm_weight
  - name: query_seqlens
    type: M
    optional: true
    shape: (batch,)
    description: >-
      For each item, how many new steps are real, in place of $n$. The others are padding: they stay out of
      the cache, and their outputs are not defined.

outputs:
  - name: output
    type: T
    shape: (batch, steps, num_heads * width)
    description: The mixed values $Y$, with the heads side by side.
  - name: present_key
    type: T_CACHE
    optional: true
    dtype: cache_type
    shape: (batch, kv_num_heads, capacity, stored_width)
    description: The kept and the new keys. Zeros follow them, unless the buffer is that of `past_key`.
  - name: present_value
    type: T_CACHE
    optional: true
    dtype: cache_type
    shape: (batch, kv_num_heads, capacity, stored_width)
    description: The kept and the new values, likewise.
  - name: output_qk
    type: T
    optional: true
    shape: (batch, num_heads, steps, total)
    description: The scores, at the stage that `qk_output` picks. A key that is not seen has 0.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  causal:
    type: int
    default: 1
    description: Which keys a query sees.
    values:
      0: All $t$.
      1: Those up to its own position.
  smooth_softmax:
    type: int
    default: -1
    description: If 1, and there is no `head_sink`, every head has a sink of 0.
  qk_output:
    type: int
    default: 0
    description: What `output_qk` shows. 1 is the argument of the softmax, 2 is its result, and 0 is nothing.
  qk_norm_epsilon:
    computed_default: null
    default: 1.0e-6
    description: What `q_norm_weight` and `k_norm_weight` add to the mean square.
  q_norm_epsilon:
    type: float
    description: Takes the place of `qk_norm_epsilon` for queries.
  k_norm_epsilon:
    type: float
    description: Takes the place of `qk_norm_epsilon` for keys.
  kv_cache_bit_width:
    type: int
    description: The bits of an element in a quantized cache, 8 or 4. With 4, each `uint8` holds two.
  sliding_window_cache:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, the cache keeps its length and drops its oldest steps to make room. What stays starts at row 0, in
      order, and covers at least `local_window_size`.

let:
  total: total_sequence_length.item
  is_quantized: quantizations != ("none", "none")
  stored_width: ceil_div(width, 2) if kv_cache_bit_width == 4 else width
  cache_type: past_key.dtype if past_key is not None else unknown if is_quantized else query.dtype
  capacity: total if past_key is None else cached if sliding_window_cache == 1 else max(cached, total)

require:
  key-count:
    that: key is None or new_keys in (0, steps)
    message: There are {new_keys} new keys for {steps} queries.
  past-pair:
    that: (past_key is None) == (past_value is None)
    message: past_key and past_value must be given together.
  lengths:
    that: seqlens_k.size == batch and total_sequence_length.size == 1
    message: >-
      seqlens_k {seqlens_k.shape} must have a number for each of {batch} items, and total_sequence_length
      {total_sequence_length.shape} just one.
  window:
    that: sliding_window_cache != 1 or (past_key is not None and 0 < local_window_size <= cached)
    message: A sliding cache needs a positive local_window_size, and a past of at least that length.

function:
  imports: {ai.onnx: 21}
  body: |
    if is_quantized or (past_key is not None and surely(past_key.dtype != query.dtype)):
        raise Impossible("kernels differ in whether they attend to new keys before or after quantizing them")
    if sliding_window_cache == 1 or query_seqlens is not None:
        raise Impossible("some rows of its outputs are not defined")
    if local_window_size == 0:
        raise Impossible("a window of 0 leaves no key to attend to")

    is_float = surely(query.dtype == FLOAT)
    features = const((width,)) if known(width) else Div(Gather(Shape(query), const((2,))), const(parts))
    q = query if is_float else Cast(query, to=FLOAT)
    q = Transpose(Reshape(q, Concat(const((0, 0, parts)), features, axis=0)), perm=(0, 2, 1, 3))
    if key is None:
        q, k, v = Split(q, const((num_heads, kv_num_heads, kv_num_heads)), axis=1)
    else:
        by_head = Concat(const((0, 0, kv_num_heads)), features, axis=0)
        k = Transpose(Reshape(key if is_float else Cast(key, to=FLOAT), by_head), perm=(0, 2, 1, 3))
        v = Transpose(Reshape(value if is_float else Cast(value, to=FLOAT), by_head), perm=(0, 2, 1, 3))
    if q_norm_weight is not None:
        q_square = Div(ReduceSum(Mul(q, q), const((3,))), Cast(features, to=FLOAT))
        k_square = Div(ReduceSum(Mul(k, k), const((3,))), Cast(features, to=FLOAT))
        q_square = Add(q_square, const(default(q_norm_epsilon, qk_norm_epsilon)))
        k_square = Add(k_square, const(default(k_norm_epsilon, qk_norm_epsilon)))
        q = Mul(Div(q, Sqrt(q_square)), Cast(q_norm_weight, to=FLOAT))
        k = Mul(Div(k, Sqrt(k_square)), Cast(k_norm_weight, to=FLOAT))

    # Positions have the axes (item, head, step, key).
    items = Gather(Shape(q), const((0,)))
    query_count = Gather(Shape(q), const(2))
    key_count = Gather(Shape(k), const(2))
    step = Unsqueeze(Range(const(0), query_count, const(1)), const((1,)))
    longest = Reshape(Cast(total_sequence_length, to=INT64), const((1,)))
    is_prompt = Equal(longest, query_count)
    last = Reshape(Cast(seqlens_k, to=INT64), const((-1, 1, 1, 1)))
    end = Add(last, const(1))
    start = Where(is_prompt, const(0), Sub(end, query_count))
    row = Add(start, step)
    has_all_keys = key is None or surely(new_keys == steps)
    key_row = row if has_all_keys else Slice(row, const((0,)), Unsqueeze(key_count, const((0,))), const((2,)))

    if do_rotary == 1:
        place = row
        if position_ids is not None:
            listed = Reshape(position_ids, const((-1,)))
            own = Reshape(Slice(listed, const((0,)), Unsqueeze(Size(row), const((0,)))), Shape(row))
            place = Where(is_prompt, Add(Gather(listed, const(0)), step), own)
        place = Squeeze(place, const((3,)))
        # Each feature becomes a cosine times itself, plus a signed sine times its partner.
        half = Gather(Shape(cos_cache), const(1))
        feature = Range(const(0), Squeeze(features), const(1))
        is_turned = Less(feature, Add(half, half))
        pair = Mod(Div(feature, const(2)) if rotary_interleaved == 1 else feature, half)
        is_first = Equal(Mod(feature, const(2)), const(0)) if rotary_interleaved == 1 else Less(feature, half)
        gap = const(1) if rotary_interleaved == 1 else half
        partner = Where(is_turned, Where(is_first, Add(feature, gap), Sub(feature, gap)), feature)
        cos = Cast(Gather(Gather(cos_cache, place), pair, axis=3), to=FLOAT)
        sin = Cast(Gather(Gather(sin_cache, place), pair, axis=3), to=FLOAT)
        cos = Where(is_turned, cos, const(1.0))
        sin = Where(is_turned, Where(is_first, Neg(sin), sin), const(0.0))
        q = Add(Mul(q, cos), Mul(Gather(q, partner, axis=3), sin))
        if not has_all_keys:
            cos = Slice(cos, const((0,)), Unsqueeze(key_count, const((0,))), const((2,)))
            sin = Slice(sin, const((0,)), Unsqueeze(key_count, const((0,))), const((2,)))
        k = Add(Mul(k, cos), Mul(Gather(k, partner, axis=3), sin))

    held = const((0,)) if past_key is None else Gather(Shape(past_key), const((2,)))
    room = longest if past_key is None else Max(held, longest)
    column = Range(const(0), Squeeze(room), const(1))
    spare = Expand(const(0.0), Concat(items, const((kv_num_heads,)), Sub(room, held), features, axis=0))
    all_keys = spare
    all_values = spare
    if past_key is not None:
        kept = start if has_all_keys else Where(Equal(key_count, const(0)), end, start)
        is_kept = Less(Unsqueeze(column, const((1,))), kept)
        all_keys = Concat(past_key if is_float else Cast(past_key, to=FLOAT), spare, axis=2)
        all_values = Concat(past_value if is_float else Cast(past_value, to=FLOAT), spare, axis=2)
        all_keys = Where(is_kept, all_keys, const(0.0))
        all_values = Where(is_kept, all_values, const(0.0))
    targets = Expand(key_row, Shape(k))
    all_keys = ScatterElements(all_keys, targets, k, axis=2)
    all_values = ScatterElements(all_values, targets, v, axis=2)
    present_key = all_keys if is_float else like(all_keys, query)
    present_value = all_values if is_float else like(all_values, query)
    if num_heads != kv_num_heads:
        shared = const((head // (num_heads // kv_num_heads) for head in range(num_heads)))
        all_keys = Gather(all_keys, shared, axis=1)
        all_values = Gather(all_values, shared, axis=1)

    if scale or known(width):
        factor = const(scale if scale else 1 / sqrt(width))
    else:
        factor = Reciprocal(Sqrt(Cast(features, to=FLOAT)))
    scores = Mul(MatMul(q, Transpose(all_keys, perm=(0, 1, 3, 2))), factor)
    if default(softcap, 0) > 0:
        scores = Mul(Tanh(Div(scores, const(softcap))), const(softcap))
    if attention_bias is not None:
        within = Min(column, Sub(longest, const(1)))
        scores = Add(scores, Gather(Cast(attention_bias, to=FLOAT), within, axis=3))
    newest = Min(row, last) if causal else last
    is_seen = LessOrEqual(column, newest)
    if local_window_size > 0:
        is_seen = And(is_seen, Greater(column, Sub(newest, const(local_window_size))))
    seen = Where(is_seen, scores, const(-inf))
    if head_sink is not None or smooth_softmax == 1:
        sink = const(0.0) if head_sink is None else Reshape(Cast(head_sink, to=FLOAT), const((-1, 1, 1)))
        sinks = Expand(sink, Concat(Slice(Shape(q), const((0,)), const((3,))), const((1,)), axis=0))
        weights = Slice(Softmax(Concat(seen, sinks, axis=3), axis=3), const((0,)), room, const((3,)))
    else:
        weights = Softmax(seen, axis=3)
    shown = Where(is_seen, scores, const(0.0)) if qk_output == 1 else weights
    output_qk = like(Slice(shown, const((0,)), longest, const((3,))), query)
    mixed = Transpose(MatMul(weights, all_values), perm=(0, 2, 1, 3))
    merged = Reshape(mixed, const((0, 0, num_heads * width if known(width) else -1)))
    output = merged if is_float else like(merged, query)

draw:
  kv_num_heads: {max: 2}
  num_heads:
    among: (kv_num_heads, 2 * kv_num_heads)
  query: {min: -1, max: 1}
  key: {min: -1, max: 1}
  cos_cache: {min: -1, max: 1}
  sin_cache:
    min: -1
    max: 1
    shapes: (cos_cache.shape,)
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
  new_keys: {is: steps}
  steps: {min: 1, max: 4}
  total_sequence_length:
    shapes: ((),)
    is: steps if past_key is None else cached + steps
  seqlens_k:
    shapes: ((batch,),)
    among: (total - 1,)
  positions: {min: total}
  position_ids:
    shapes: ((batch, steps),)
    min: 0
    max: total - 1
  query_seqlens:
    among: (steps,)
  kv_cache_bit_width:
    among: (0, 8)
  smooth_softmax:
    among: (-1, 0, 1)
  qk_output:
    among: (0, 1, 2)
    that: wanted(output_qk) == (qk_output != 0)

examples:
  - title: One step into a buffer with room to spare
    description: The query is zero, so it takes the mean of the one past value that is kept and the new one.
    attributes: {num_heads: 1, kv_num_heads: 1}
    inputs:
      query: {type: float, data: [[[0, 0, 0, 0, 0, 0, 0, 0]]]}
      key: {type: float, data: [[[2, 2, 2, 2, 2, 2, 2, 2]]]}
      value: {type: float, data: [[[2, 4, 6, 8, 0, 0, 0, 0]]]}
      past_key:
        type: float
        data: [[[[1, 1, 1, 1, 1, 1, 1, 1], [9, 9, 9, 9, 9, 9, 9, 9], [9, 9, 9, 9, 9, 9, 9, 9]]]]
      past_value:
        type: float
        data: [[[[0, 0, 0, 0, 2, 4, 6, 8], [9, 9, 9, 9, 9, 9, 9, 9], [9, 9, 9, 9, 9, 9, 9, 9]]]]
      seqlens_k: {type: int32, data: [1]}
      total_sequence_length: {type: int32, data: 2}
    outputs:
      output: {type: float, data: [[[1, 2, 3, 4, 1, 2, 3, 4]]]}
      present_key:
        type: float
        data: [[[[1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2], [0, 0, 0, 0, 0, 0, 0, 0]]]]
      present_value:
        type: float
        data: [[[[0, 0, 0, 0, 2, 4, 6, 8], [2, 4, 6, 8, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0]]]]
  - title: A cache that grows, with everything in one input
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float16, shape: [N, 1, 768]}
      past_key: {type: float16, shape: [N, 2, 99, 64]}
      past_value: {type: float16, shape: [N, 2, 99, 64]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, data: 100}
    outputs:
      output: {type: float16, shape: [N, 1, 512]}
      present_key: {type: float16, shape: [N, 2, 100, 64]}
      present_value: {type: float16, shape: [N, 2, 100, 64]}
  - title: The heads do not form equal groups
    attributes: {num_heads: 8, kv_num_heads: 3}
    inputs:
      query: {type: float, shape: [N, S, 896]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: head-groups
  - title: The features do not divide into heads
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, S, 512]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: whole-heads
  - title: Keys without values
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, S, 512]}
      key: {type: float, shape: [N, S, 128]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: key-value-pair
  - title: More keys than queries
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
      key: {type: float, shape: [N, 4, 128]}
      value: {type: float, shape: [N, 4, 128]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: key-count
  - title: Past keys without their values
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      past_key: {type: float, shape: [N, 2, P, 64]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: past-pair
  - title: One length for four items
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [4, S, 768]}
      seqlens_k: {type: int32, shape: [1]}
      total_sequence_length: {type: int32, shape: []}
    breaks: lengths
  - title: A rotary embedding without tables
    attributes: {num_heads: 8, kv_num_heads: 2, do_rotary: 1}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: rotary-tables
  - title: The tables have a column for each feature
    attributes: {num_heads: 8, kv_num_heads: 2, do_rotary: 1}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
      cos_cache: {type: float, shape: [2048, 64]}
      sin_cache: {type: float, shape: [2048, 64]}
    breaks: rotary-width
  - title: Only the queries are normalized
    attributes: {num_heads: 8, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
      q_norm_weight: {type: float, shape: [64]}
    breaks: norm-pair
  - title: An unknown kind of quantization
    attributes: {num_heads: 8, kv_num_heads: 2, k_quant_type: PER_BLOCK}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
      k_scale: {type: float, shape: [1]}
    breaks: quantization-kind
  - title: A quantized cache without scales
    attributes: {num_heads: 8, kv_num_heads: 2, k_quant_type: PER_TENSOR, v_quant_type: PER_TENSOR}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: quantization-scales
  - title: A sliding cache without a window
    attributes: {num_heads: 8, kv_num_heads: 2, sliding_window_cache: 1}
    inputs:
      query: {type: float, shape: [N, S, 768]}
      seqlens_k: {type: int32, shape: [N]}
      total_sequence_length: {type: int32, shape: []}
    breaks: window

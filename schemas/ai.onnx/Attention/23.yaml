category: attention
summary: Mixes values by how well their keys match each query.
known_as: {pytorch: [scaled_dot_product_attention]}
description: |
  Each head works by itself. With its queries, keys and values as the rows of $Q$, $K$ and $V$:

  $$Y = \operatorname{softmax}\left(\operatorname{cap}(s \, Q K^T) + M\right) V$$

  1. The past keys and values, if any, are put before the new ones.
  2. The scores are scaled by $s$. To avoid overflow, $Q$ and $K$ each take a factor of $\sqrt{s}$.
  3. If `softcap` is some $c$ other than 0, a score $x$ becomes $c \tanh(x / c)$.
  4. The bias $M$ is added. It is the sum of a numeric mask, and of $-\infty$ wherever a key is hidden
     from a query.
  5. Each query's row is normalized. A row in which every key is hidden becomes zeros, not NaN.

  There may be fewer heads of keys and values than of queries. Each then serves a run of neighbouring
  query heads. The three inputs have either the axes (batch, head, step, feature), or (batch, step,
  feature) with the heads side by side on the last.

types:
  T1: [floats, bfloat16]
  T2: [floats, bfloat16]
  U: [numbers, bfloat16, bool]

inputs:
  - name: Q
    type: T1
    shape: (batch, queries, q_packed) if is_packed else (batch, q_stated, queries, q_width)
    description: The queries.
  - name: K
    type: T1
    shape: (batch, keys, k_packed) if is_packed else (batch, kv_stated, keys, q_width)
    description: The keys, with as many features in a head as the queries.
  - name: V
    type: T2
    shape: (batch, keys, v_packed) if is_packed else (batch, kv_stated, keys, v_width)
    description: The values, one for each key.
  - name: attn_mask
    type: U
    optional: true
    description: >-
      A mask that stretches to (batch, query head, query, key), past keys included. As booleans, false hides
      a key. As numbers, it is added to the scores.
  - name: past_key
    type: T1
    optional: true
    shape: (batch, kv_stated, past, q_width)
    description: The keys of earlier steps, by batch, head, step and feature.
  - name: past_value
    type: T2
    optional: true
    shape: (batch, kv_stated, past, v_width)
    description: The values of earlier steps. They come together with `past_key`.

outputs:
  - name: Y
    type: T1
    shape: (batch, queries, q_heads * value_width) if is_packed else (batch, q_heads, queries, value_width)
    description: The mixed values, in the layout of `Q`.
  - name: present_key
    type: T1
    optional: true
    shape: (batch, kv_heads, total, width)
    description: The past and the new keys, for the next call.
  - name: present_value
    type: T2
    optional: true
    shape: (batch, kv_heads, total, value_width)
    description: The past and the new values, for the next call.
  - name: qk_matmul_output
    type: T1
    optional: true
    shape: (batch, q_heads, queries, total)
    description: The scores, at the stage that `qk_matmul_output_mode` picks.

attributes:
  is_causal:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, query $i$ sees only the keys up to $i + o$. The offset $o$ is the number of past keys.
  kv_num_heads:
    type: int
    min: 1
    description: The number of heads in `K` and `V`. Inputs of rank 3 need it.
  q_num_heads:
    type: int
    min: 1
    description: The number of heads in `Q`. Inputs of rank 3 need it.
  qk_matmul_output_mode:
    type: int
    default: 0
    description: Which stage `qk_matmul_output` shows.
    values:
      0: The scaled scores.
      1: The scores after the cap.
      2: The scores after the cap and the bias.
      3: The weights after the softmax.
  scale:
    type: float
    computed_default: 1 / sqrt(width)
    description: The factor $s$. Without it, 1 over the root of the number of features in a query head.
  softcap:
    type: float
    default: 0.0
    description: >-
      The bound $c$ that the scores approach, or 0 for none. onnxruntime and onnx's reference take a negative
      one as none too.
  softmax_precision:
    type: int
    computed_default: Q.dtype
    element_type: true
    description: The floating-point type in which the softmax is computed. Without it, that of `Q`.

let:
  rank: same(Q.rank, K.rank, V.rank)
  is_packed: rank == 3
  q_heads: q_num_heads if is_packed else q_stated
  kv_heads: same(kv_stated, kv_num_heads) if is_packed else kv_stated
  width: same(q_width, q_packed // q_heads, k_packed // kv_heads) if is_packed else q_width
  value_width: same(v_width, v_packed // kv_heads) if is_packed else v_width
  total: keys if past_key is None else past + keys
  mask_fits: broadcasts_to(attn_mask.shape, (batch, q_heads, queries, total))
  # What later versions can set, so that one body serves them all.
  real_keys: None
  reach_left: "-1"
  reach_right: "-1"

require:
  head-counts:
    that: not is_packed or (q_num_heads is not None and kv_num_heads is not None)
    message: Inputs of rank 3 need both q_num_heads and kv_num_heads.
  whole-heads:
    that: >-
      not is_packed or (q_packed % q_heads == 0 and k_packed % kv_heads == 0 and v_packed % kv_heads == 0
      and q_packed * kv_heads == k_packed * q_heads)
    message: >-
      Q {Q.shape}, K {K.shape} and V {V.shape} do not divide into {q_heads} query heads and {kv_heads} key
      heads of one width.
  head-groups:
    that: kv_heads != 0 and q_heads % kv_heads == 0
    message: >-
      {q_heads} query heads cannot share {kv_heads} key heads equally.
  past-pair:
    that: (past_key is None) == (past_value is None)
    message: past_key and past_value must be given together.
  mask-shape:
    that: attn_mask is None or mask_fits
    message: >-
      The mask has shape {attn_mask.shape}, which does not fit the scores
      {(batch, q_heads, queries, total)}.
  softmax-type:
    that: softmax_precision is None or softmax_precision in (FLOAT, FLOAT16, DOUBLE, BFLOAT16)
    message: A softmax cannot be computed in {element_type(softmax_precision)}.

function:
  body: |
    packs_heads = is_packed if known(rank) else q_num_heads is not None
    q = Q
    k = K
    v = V
    if packs_heads:
        # A known width is spelled out, since -1 stands for none in an empty tensor.
        q, k, v = (
            Transpose(Reshape(x, const((0, 0, count, size if known(size) else -1))), perm=(0, 2, 1, 3))
            for x, count, size in ((Q, q_num_heads, width), (K, kv_num_heads, width), (V, kv_num_heads, value_width))
        )
    present_key = k if past_key is None else Concat(past_key, k, axis=2)
    present_value = v if past_value is None else Concat(past_value, v, axis=2)
    all_keys = present_key
    all_values = present_value if surely(V.dtype == Q.dtype) else like(present_value, Q)
    if not surely(q_heads == kv_heads):
        head_count = Gather(Shape(q), const(1))
        run = Div(head_count, Gather(Shape(k), const(1)))
        shared = Div(Range(const(0), head_count, const(1)), run)
        all_keys = Gather(all_keys, shared, axis=1)
        all_values = Gather(all_values, shared, axis=1)

    if scale is None:
        root = like(Sqrt(Reciprocal(Sqrt(Cast(Shape(q, start=3), to=DOUBLE)))), Q)
    else:
        root = like(sqrt(abs(scale)), Q)
    signed_root = Neg(root) if scale is not None and scale < 0 else root
    scores = MatMul(Mul(q, signed_root), Transpose(Mul(all_keys, root), perm=(0, 1, 3, 2)))
    if abs(softcap) > 65504 and surely(Q.dtype == FLOAT16):
        capped = like(Mul(Tanh(Div(Cast(scores, to=FLOAT), const(softcap))), const(softcap)), Q)
    else:
        capped = Mul(Tanh(Div(scores, like(softcap, Q))), like(softcap, Q)) if softcap else scores

    hidden = like(-inf, Q)
    key_count = Gather(Shape(present_key), const(2))
    query_count = Gather(Shape(q), const(2))
    column = Range(const(0), key_count, const(1))
    row = Unsqueeze(Range(const(0), query_count, const(1)), const((1,)))
    bias = like((0.0,), Q)
    if attn_mask is not None:
        bias = Where(attn_mask, bias, hidden) if attn_mask.dtype == BOOL else like(attn_mask, Q)
        if opset >= 24 and not surely(attn_mask.shape[-1:] == (total,)):
            missing = Sub(key_count, Shape(bias, start=-1))
            bias = Pad(bias, Concat(const((0,)), missing, axis=0), hidden, const((-1,)))
    if real_keys is not None:
        ends = Reshape(real_keys, const((-1, 1, 1, 1)))
        bias = Where(Less(column, ends), bias, hidden)
        row = Add(row, Sub(ends, query_count))
    elif past_key is not None:
        row = Add(row, Gather(Shape(past_key), const(2)))
    # A reach is compared and never added, since it may be the largest int64.
    if is_causal:
        bias = Where(LessOrEqual(column, row), bias, hidden)
    elif reach_right >= 0:
        bias = Where(LessOrEqual(Sub(column, row), const(reach_right)), bias, hidden)
    if reach_left >= 0:
        bias = Where(LessOrEqual(Sub(row, column), const(reach_left)), bias, hidden)
    hides = attn_mask is not None or real_keys is not None or is_causal or max(reach_left, reach_right) >= 0
    biased = Add(capped, bias) if hides else capped

    if softmax_precision is None:
        weights = Softmax(biased)
    else:
        weights = like(Softmax(Cast(biased, to=softmax_precision)), Q)
    if hides:
        weights = Where(Equal(ReduceMax(bias, const((-1,))), hidden), like(0.0, Q), weights)
    qk_matmul_output = (scores, capped, biased, weights)[qk_matmul_output_mode]
    Y = MatMul(weights, all_values)
    if packs_heads:
        features = q_num_heads * value_width if known(value_width) else -1
        Y = Reshape(Transpose(Y, perm=(0, 2, 1, 3)), const((0, 0, features)))

draw:
  kv_num_heads: {max: 3, that: is_packed or kv_num_heads is None}
  q_num_heads:
    is: ceil_div(min(q_num_heads, 4), kv_num_heads) * kv_num_heads
    that: is_packed or q_num_heads is None
  kv_stated: {is: kv_num_heads if is_packed else None, min: 1}
  q_stated:
    is: ceil_div(q_stated, kv_stated) * kv_stated
    min: 1
  q_packed:
    is: max(ceil_div(q_packed, q_num_heads), 1) * q_num_heads
  k_packed: {is: q_packed // q_num_heads * kv_num_heads}
  v_packed:
    is: ceil_div(v_packed, kv_num_heads) * kv_num_heads
  q_width: {is: q_packed // q_num_heads if is_packed else None, min: 1}
  v_width: {is: v_packed // kv_num_heads if is_packed else None}
  keys: {min: 1}
  Q: {min: -2, max: 2}
  K: {min: -2, max: 2}
  attn_mask:
    shapes: ((queries, total), (batch, 1, queries, total), (batch, q_heads, queries, total))
    that: attn_mask is None or attn_mask.dtype in (BOOL, Q.dtype)
  past_key: {that: wanted(present_key) == wanted(present_value)}

tolerance: 1.0e-3

rulings:
  reference-capped-product:
    wrong: [reference]
    when: softcap != 0 and qk_matmul_output_mode == 0 and wanted(qk_matmul_output)
    reason: It gives the capped scores where mode 0 asks for the bare product.
  onnxruntime-masked-scores:
    wrong: [onnxruntime]
    when: qk_matmul_output_mode == 2 and wanted(qk_matmul_output)
    reason: It gives the lowest finite number for a masked score, and not minus infinity.

examples:
  - title: One query that prefers the first key
    inputs:
      Q: {type: float, data: [[[[2, 0]]]]}
      K: {type: float, data: [[[[1, 0], [0, 1]]]]}
      V: {type: float, data: [[[[10], [20]]]]}
    outputs:
      Y: {type: float, data: [[[[11.9557]]]]}
  - title: A causal mean
    attributes: {is_causal: 1}
    inputs:
      Q: {type: float, data: [[[[0], [0], [0]]]]}
      K: {type: float, data: [[[[0], [0], [0]]]]}
      V: {type: float, data: [[[[3], [6], [9]]]]}
    outputs:
      Y: {type: float, data: [[[[3], [4.5], [6]]]]}
  - title: One new token, with a cache and shared heads
    attributes: {q_num_heads: 8, kv_num_heads: 2}
    inputs:
      Q: {type: float, shape: [N, 1, 512]}
      K: {type: float, shape: [N, 1, 128]}
      V: {type: float, shape: [N, 1, 128]}
      past_key: {type: float, shape: [N, 2, 99, 64]}
      past_value: {type: float, shape: [N, 2, 99, 64]}
    outputs:
      Y: {type: float, shape: [N, 1, 512]}
      present_key: {type: float, shape: [N, 2, 100, 64]}
      present_value: {type: float, shape: [N, 2, 100, 64]}
  - title: Packed heads need their counts
    inputs:
      Q: {type: float, shape: [N, S, 64]}
      K: {type: float, shape: [N, S, 64]}
      V: {type: float, shape: [N, S, 64]}
    breaks: head-counts
  - title: The features do not divide into heads
    attributes: {q_num_heads: 5, kv_num_heads: 5}
    inputs:
      Q: {type: float, shape: [N, S, 64]}
      K: {type: float, shape: [N, S, 64]}
      V: {type: float, shape: [N, S, 64]}
    breaks: whole-heads
  - title: The heads do not form equal groups
    inputs:
      Q: {type: float, shape: [N, 8, S, 64]}
      K: {type: float, shape: [N, 3, S, 64]}
      V: {type: float, shape: [N, 3, S, 64]}
    breaks: head-groups
  - title: Past keys without their values
    inputs:
      Q: {type: float, shape: [N, 1, S, 8]}
      K: {type: float, shape: [N, 1, S, 8]}
      V: {type: float, shape: [N, 1, S, 8]}
      past_key: {type: float, shape: [N, 1, P, 8]}
    breaks: past-pair
  - title: The mask is too wide
    inputs:
      Q: {type: float, shape: [N, 1, 4, 8]}
      K: {type: float, shape: [N, 1, 4, 8]}
      V: {type: float, shape: [N, 1, 4, 8]}
      attn_mask: {type: bool, shape: [4, 5]}
    breaks: mask-shape
  - title: A softmax needs floating point
    attributes: {softmax_precision: 7}
    inputs:
      Q: {type: float, shape: [N, 1, S, 8]}
      K: {type: float, shape: [N, 1, S, 8]}
      V: {type: float, shape: [N, 1, S, 8]}
    breaks: softmax-type

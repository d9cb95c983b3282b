use:
  - attention_heads
  - attention_scale
  - attention_penalty
  - attention_causal
  - attention_bias: {batch: batch, num_heads: num_heads}
summary: Attends from queries to keys and values that are already projected.
known_as: {pytorch: [MultiheadAttention], tensorflow: [MultiHeadAttention]}
description: |
  `bias` is added to the queries, keys and values. Each is cut into heads, and the past keys and values, if
  any, are put before the new ones. Every head then computes

  $$Y = \operatorname{softmax}(s \, Q K^T + B + M) \, V$$

  $M$ is `mask_filter_value` for a masked key, and otherwise 0. The inputs come in one of four layouts, of
  which the CPU kernel has the first two:

  | `query` | `key` | `value` |
  | --- | --- | --- |
  | (item, step, feature) | (item, step, feature) | (item, step, feature) |
  | (item, step, feature) | (item, head, step, feature) | (item, head, step, feature) |
  | (item, step, feature) | (item, step, head, 2, feature), with the values | Left out |
  | (item, step, head, 3, feature), with keys and values | Left out | Left out |

  The second is for keys and values that an earlier call returned. They already hold their bias, so only
  the queries get theirs.

types:
  T: [bfloat16, float, float16]
  QK: [bfloat16, float, float16]
  M: [int32]

inputs:
  - name: query
    type: T
    shape: (batch, steps, num_heads, 3, stated_width) if key is None else (batch, steps, stated_size)
    description: The queries.
  - name: key
    type: T
    optional: true
    shape: >-
      (batch, keys, num_heads, 2, stated_width) if value is None
      else (batch, num_heads, keys, stated_width) if is_by_head
      else (batch, keys, stated_size)
    description: The keys, with as many features as the queries.
  - name: value
    type: T
    optional: true
    shape: (batch, num_heads, keys, stated_width) if is_by_head else (batch, keys, stated_value_size)
    description: The values, one for each key.
  - name: bias
    type: T
    optional: true
    shape: (2 * size + value_size,)
    description: The addends of a query's features, then a key's, then a value's.
  - name: key_padding_mask
    type: M
    optional: true
    description: >-
      Which keys count. By (item, key) or (item, query, key), a key is masked unless its entry is positive. As
      a list, it gives each item's number of keys, and later ones are masked. For $n$ items, the list may go
      on with $n + 1$ offsets of the queries and $n + 1$ of the keys.
  - name: attention_bias
  - name: past_key
    type: T
    optional: true
    shape: (batch, num_heads, cached, width)
    description: The keys of earlier steps, by item, head, step and feature.
  - name: past_value
    type: T
    optional: true
    shape: (batch, num_heads, cached, width)
    description: The values of earlier steps, in the shape of `past_key`.
  - name: past_sequence_length
    type: M
    optional: true
    description: >-
      How many past steps are filled, as one number. With it, the past inputs are buffers with room to spare,
      and the present outputs are the same buffers.
  - name: cache_indirection
    type: M
    optional: true
    shape: (_, _, _)
    description: For a beam search in shared buffers, the beam to read from, by prompt, beam and step.

outputs:
  - name: output
    type: T
    shape: (batch, steps, value_size)
    description: The mixed values $Y$, with the heads side by side.
  - name: present_key
    type: T
    optional: true
    shape: (batch, num_heads, capacity, width)
    description: The past and the new keys, for the next call.
  - name: present_value
    type: T
    optional: true
    shape: (batch, num_heads, capacity, value_width)
    description: The past and the new values, for the next call.
  - name: qk
    type: QK
    optional: true
    shape: (batch, num_heads, steps, total)
    description: The argument of the softmax.

attributes:
  scale:
    computed_default: 1 / sqrt(width)

let:
  is_by_head: value is not None and key is not None and same(key.rank, value.rank) == 4
  size: same(stated_size, num_heads * stated_width)
  value_size: size if value is None or is_by_head else stated_value_size
  width: same(stated_width, size // num_heads)
  value_width: value_size // num_heads
  new_keys: steps if key is None else keys
  is_in_place: past_key is not None and past_sequence_length is not None
  total: new_keys if past_key is None else (past_sequence_length.item if is_in_place else cached) + new_keys
  capacity: cached if is_in_place else total
  mask_shapes: ((batch,), (3 * batch + 2,), (batch, total), (batch, steps, total))

require:
  value-needs-key:
    that: value is None or key is not None
    message: value is given without key.
  whole-heads:
    that: size % num_heads == 0 and value_size % num_heads == 0
    message: Queries of {size} features and values of {value_size} do not divide into {num_heads} heads.
  past-pair:
    that: (past_key is None) == (past_value is None)
    message: past_key and past_value must be given together.
  mask-shape:
    that: key_padding_mask is None or key_padding_mask.shape in mask_shapes
    message: >-
      key_padding_mask has shape {key_padding_mask.shape}, which is no mask for {batch} items of {steps}
      queries and {total} keys.

function:
  imports: {ai.onnx: 21}
  body: |
    if is_in_place or cache_indirection is not None:
        raise Impossible("its cache is a buffer that is changed in place")
    if past_key is not None and surely(width != value_width):
        raise Impossible("past_value is not as wide as the new values")
    if past_key is not None and not (wanted(present_key) and wanted(present_value)):
        raise Impossible("the result is not defined for a past without both present outputs")
    if wanted(qk) and query.dtype != FLOAT:
        raise Impossible("nothing in the node gives the element type of qk")

    is_float = surely(query.dtype == FLOAT)
    by_head = const((0, 0, num_heads, width if known(width) else -1))
    q = query if is_float else Cast(query, to=FLOAT)
    k = key if is_float or key is None else Cast(key, to=FLOAT)
    v = value if is_float or value is None else Cast(value, to=FLOAT)
    if key is None:
        k = Gather(q, const(1), axis=3)
        v = Gather(q, const(2), axis=3)
        q = Gather(q, const(0), axis=3)
    else:
        q = Reshape(q, by_head)
        if value is None:
            v = Gather(k, const(1), axis=3)
            k = Gather(k, const(0), axis=3)
        elif not is_by_head:
            k = Reshape(k, by_head)
            v = Reshape(v, const((0, 0, num_heads, value_width if known(value_width) else -1)))
    if bias is not None:
        shifts = bias if is_float else Cast(bias, to=FLOAT)
        one = const((size,)) if known(size) else Mul(Gather(Shape(q), const((3,))), const(num_heads))
        two = const((2 * size,)) if known(size) else Add(one, one)
        rows = const((num_heads, -1))
        q = Add(q, Reshape(Slice(shifts, const((0,)), one), rows))
        if not is_by_head:
            k = Add(k, Reshape(Slice(shifts, one, two), rows))
            v = Add(v, Reshape(Slice(shifts, two, Shape(shifts)), rows))
    q = Transpose(q, perm=(0, 2, 1, 3))
    if not is_by_head:
        k = Transpose(k, perm=(0, 2, 1, 3))
        v = Transpose(v, perm=(0, 2, 1, 3))
    if past_key is not None:
        k = Concat(past_key if is_float else Cast(past_key, to=FLOAT), k, axis=2)
        v = Concat(past_value if is_float else Cast(past_value, to=FLOAT), v, axis=2)
    present_key = k if is_float else like(k, query)
    present_value = v if is_float else like(v, query)

    column = Range(const(0), Gather(Shape(k), const(2)), const(1))
    addend = None
    if key_padding_mask is not None:
        if key_padding_mask.rank == 1:
            ends = Slice(Cast(key_padding_mask, to=INT64), const((0,)), Gather(Shape(q), const((0,))))
            counts = Less(column, Unsqueeze(ends, const((1, 2, 3))))
        else:
            counts = Greater(key_padding_mask, const(0, INT32))
            counts = Unsqueeze(counts, const((1, 2) if key_padding_mask.rank == 2 else (1,)))
        addend = Where(counts, const(0.0), const(penalty))
    if unidirectional == 1:
        query_count = Gather(Shape(q), const(2))
        row = Unsqueeze(Range(const(0), query_count, const(1)), const((1,)))
        is_later = Greater(column, row if past_key is None else Add(row, Gather(Shape(past_key), const(2))))
        if not surely(new_keys == steps):
            is_later = And(is_later, Less(row, Sub(query_count, const(1))))
        addend = Where(is_later, const(lowest), const(0.0) if addend is None else addend)
    if attention_bias is not None:
        extra = attention_bias if is_float else Cast(attention_bias, to=FLOAT)
        addend = extra if addend is None else Add(extra, addend)

    if scale or known(width):
        factor = const(scale if scale else 1 / sqrt(width))
    else:
        factor = Reciprocal(Sqrt(Cast(Gather(Shape(q), const(3)), to=FLOAT)))
    scores = Mul(MatMul(q, Transpose(k, perm=(0, 1, 3, 2))), factor)
    qk = scores if addend is None else Add(scores, addend)
    mixed = Transpose(MatMul(Softmax(qk, axis=3), v), perm=(0, 2, 1, 3))
    merged = Reshape(mixed, const((0, 0, value_size if known(value_size) else -1)))
    output = merged if is_float else like(merged, query)

draw:
  past_sequence_length:
    shapes: ((1,),)
    min: 0
    max: cached - steps
  num_heads: {max: 3}
  stated_size:
    is: max(ceil_div(stated_size, num_heads), 1) * num_heads
  stated_value_size:
    is: max(ceil_div(stated_value_size, num_heads), 1) * num_heads
  query: {min: -2, max: 2}
  key: {min: -2, max: 2}
  key_padding_mask:
    shapes: ((batch,), (batch, total), (batch, steps, total))
    min: 1 if key_padding_mask.rank == 1 else (1, *repeat(0, total - 1))
    max: total if key_padding_mask.rank == 1 else 1
  cache_indirection:
    shapes: ((batch, 1, cached),)
    among: (0,)

examples:
  - title: One query that prefers the first key, and never sees the third
    attributes: {num_heads: 1}
    inputs:
      query: {type: float, data: [[[2, 0]]]}
      key: {type: float, data: [[[1, 0], [0, 1], [9, 9]]]}
      value: {type: float, data: [[[10], [20], [30]]]}
      key_padding_mask: {type: int32, data: [[1, 1, 0]]}
    outputs:
      output: {type: float, data: [[[11.9557]]]}
  - title: One new token, with a cache
    attributes: {num_heads: 8}
    inputs:
      query: {type: float, shape: [N, 1, 512]}
      key: {type: float, shape: [N, 1, 512]}
      value: {type: float, shape: [N, 1, 512]}
      past_key: {type: float, shape: [N, 8, 99, 64]}
      past_value: {type: float, shape: [N, 8, 99, 64]}
    outputs:
      output: {type: float, shape: [N, 1, 512]}
      present_key: {type: float, shape: [N, 8, 100, 64]}
      present_value: {type: float, shape: [N, 8, 100, 64]}
  - title: Everything in one input
    attributes: {num_heads: 8}
    inputs:
      query: {type: float16, shape: [N, S, 8, 3, 40]}
    outputs:
      output: {type: float16, shape: [N, S, 320]}
  - title: Values without keys
    attributes: {num_heads: 8}
    inputs:
      query: {type: float, shape: [N, S, 8, 3, 40]}
      value: {type: float, shape: [N, S, 320]}
    breaks: value-needs-key
  - title: The features do not divide into heads
    attributes: {num_heads: 5}
    inputs:
      query: {type: float, shape: [N, S, 64]}
      key: {type: float, shape: [N, L, 64]}
      value: {type: float, shape: [N, L, 64]}
    breaks: whole-heads
  - title: Past keys without their values
    attributes: {num_heads: 2}
    inputs:
      query: {type: float, shape: [N, S, 64]}
      key: {type: float, shape: [N, S, 64]}
      value: {type: float, shape: [N, S, 64]}
      past_key: {type: float, shape: [N, 2, P, 32]}
    breaks: past-pair
  - title: The mask is for the queries
    attributes: {num_heads: 2}
    inputs:
      query: {type: float, shape: [N, 4, 64]}
      key: {type: float, shape: [N, 9, 64]}
      value: {type: float, shape: [N, 9, 64]}
      key_padding_mask: {type: int32, shape: [N, 4]}
    breaks: mask-shape
  - title: The scores show the bias and the mask
    attributes: {num_heads: 1, mask_filter_value: -100.0}
    inputs:
      query: {type: float, data: [[[2]]]}
      key: {type: float, data: [[[1], [3]]]}
      value: {type: float, data: [[[10], [20]]]}
      key_padding_mask: {type: int32, data: [1]}
      attention_bias: {type: float, data: [[[[0.5, 0.5]]]]}
    outputs:
      output: {type: float, data: [[[10]]]}
      qk: {type: float, data: [[[[2.5, -93.5]]]]}

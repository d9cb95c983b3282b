# Self-attention with its own projection, in floating point or quantized.
parameters:
  matrix: The input that holds the weights of the projection.
  sizes: How many of its columns go to queries, keys and values.
  is_quantized: Whether the input and the weights are integer codes.
  scales: If so, the inputs that hold their two scales.
  zero_points: If so, those that hold their two zero points.
  score_bias: The input that is added to the scores, or None.
  filled: The number of tokens in a cache that is changed in place.

defines:
  batch: The number of items.
  features: The length of a token.
  columns: The length of its projection.
  width: The number of features in a head of queries or keys.
  value_width: That in a head of values.
  is_in_place: Whether the past and the present cache are one buffer.

use: [attention_columns, attention_scale, attention_penalty, attention_causal]

inputs:
  - name: input
    shape: (batch, steps, features)
    description: The tokens $X$, by item, step and feature.
  - name: bias
    shape: (columns,)
    description: The addends $b$, one for each column of the weights.
  - name: mask_index
    optional: true
    description: |
      Which keys count. With $n$ items, its shape tells its meaning:

      | Shape | Meaning |
      | --- | --- |
      | $(n)$ | Each item's number of keys. Later ones are masked. |
      | $(2n)$ | Those numbers, then each item's first key. Earlier ones are masked too. |
      | $(3n + 2)$ | Those numbers, then two lists of $n + 1$ offsets: of the queries and of the keys. |
      | (item, key) or (item, query, key) | A key is masked unless its entry is positive. |
      | (item, 1) or (1, 1) | Nothing is masked. |
      | (item, 1, $m$, $m$) | A mask by query and key, for up to $m$ tokens. The CPU kernel lacks it. |
  - name: past
    optional: true
    shape: (2, batch, num_heads, cached, width)
    description: The keys and then the values of earlier steps, each by item, head, step and feature.

outputs:
  - name: output
    shape: (batch, steps, sizes[2])
    description: The mixed values $Y$, with the heads side by side.
  - name: present
    optional: true
    shape: (2, batch, num_heads, cached if is_in_place else total, value_width)
    description: The past and the new keys and values, for the next call.

attributes:
  do_rotary:
    type: int
    computed_default: 0
    flag: true
    description: If 1, queries and keys get a rotary embedding. The CPU kernel lacks it.
  past_present_share_buffer:
    type: int
    computed_default: 0
    flag: true
    description: If 1, `past` is a buffer with room to spare, and `present` is the same buffer.

let:
  width: sizes[0] // num_heads
  value_width: sizes[2] // num_heads
  is_in_place: past is not None and default(past_present_share_buffer, 0) != 0
  total: steps if past is None else (filled if is_in_place else cached) + steps
  mask_is_bounds: mask_index.shape in ((batch,), (2 * batch,), (3 * batch + 2,))
  mask_is_flags: mask_index.shape in ((batch, total), (batch, steps, total), (batch, 1), (1, 1))
  mask_is_square: >-
    mask_index.rank == 4 and mask_index.shape[:3] == (batch, 1, mask_index.shape[3])
    and mask_index.shape[3] >= total

require:
  mask-shape:
    that: mask_index is None or mask_is_bounds or mask_is_flags or mask_is_square
    message: >-
      mask_index has shape {mask_index.shape}, which is no mask for {batch} items of {steps} queries and
      {total} keys.

function:
  imports: {ai.onnx: 21}
  body: |
    if is_in_place:
        raise Impossible("its cache is a buffer that is changed in place")
    if do_rotary == 1:
        raise Impossible("the angles of do_rotary are not specified")
    if mask_index is not None and mask_index.rank == 4:
        raise Impossible("the use of a mask of rank 4 is not specified")
    if wanted(present) and surely(width != value_width):
        raise Impossible("present cannot hold keys and values of different widths")

    is_float = surely(bias.dtype == FLOAT) if is_quantized else surely(input.dtype == FLOAT)
    if is_quantized:
        product = Cast(MatMulInteger(input, matrix, *zero_points), to=FLOAT)
        projected = Mul(product, Mul(Cast(scales[0], to=FLOAT), Cast(scales[1], to=FLOAT)))
    else:
        projected = MatMul(input, matrix) if is_float else MatMul(Cast(input, to=FLOAT), Cast(matrix, to=FLOAT))
    if bias is not None:
        projected = Add(projected, bias if is_float else Cast(bias, to=FLOAT))
    if known(sizes):
        q, k, v = Split(projected, const(sizes), axis=2)
    else:
        q, k, v = Split(projected, axis=2, num_outputs=3)
    by_head = const((0, 0, num_heads, width if known(width) else -1))
    q = Transpose(Reshape(q, by_head), perm=(0, 2, 1, 3))
    k = Transpose(Reshape(k, by_head), perm=(0, 2, 1, 3))
    v = Reshape(v, const((0, 0, num_heads, value_width if known(value_width) else -1)))
    v = Transpose(v, perm=(0, 2, 1, 3))
    if past is not None:
        earlier = past if is_float else Cast(past, to=FLOAT)
        k = Concat(Gather(earlier, const(0)), k, axis=2)
        v = Concat(Gather(earlier, const(1)), v, axis=2)
    both = Concat(Unsqueeze(k, const((0,))), Unsqueeze(v, const((0,))), axis=0)
    present = both if is_float else like(both, bias if is_quantized else input)

    key_count = Gather(Shape(k), const(2))
    column = Range(const(0), key_count, const(1))
    addend = None
    if mask_index is not None:
        if mask_index.rank == 1:
            bounds = Reshape(Cast(mask_index, to=INT64), const((-1, 1, 1, 1)))
            items = Gather(Shape(input), const((0,)))
            counts = Less(column, Slice(bounds, const((0,)), items))
            if not surely(mask_index.size == batch):
                twice = Add(items, items)
                firsts = Slice(Concat(bounds, bounds, axis=0), items, twice)
                counts = And(counts, Not(And(Equal(Shape(mask_index), twice), Less(column, firsts))))
        else:
            counts = Greater(mask_index, const(0, INT32))
            counts = Unsqueeze(counts, const((1, 2) if mask_index.rank == 2 else (1,)))
            if mask_index.rank == 2 and not surely(mask_index.shape[1] == total):
                counts = Or(counts, Equal(Gather(Shape(mask_index), const(1)), const(1)))
        addend = Where(counts, const(0.0), const(penalty))
    if unidirectional == 1:
        row = Range(Sub(key_count, Gather(Shape(q), const(2))), key_count, const(1))
        is_later = Greater(column, Unsqueeze(row, const((1,))))
        addend = Where(is_later, const(lowest), const(0.0) if addend is None else addend)
    if score_bias is not None:
        extra = score_bias if is_float else Cast(score_bias, to=FLOAT)
        addend = extra if addend is None else Add(extra, addend)

    if scale or known(width):
        factor = const(scale if scale else 1 / sqrt(width))
    else:
        factor = Reciprocal(Sqrt(Cast(Gather(Shape(q), const(3)), to=FLOAT)))
    scores = Mul(MatMul(q, Transpose(k, perm=(0, 1, 3, 2))), factor)
    mixed = MatMul(Softmax(scores if addend is None else Add(scores, addend), axis=3), v)
    merged = Reshape(Transpose(mixed, perm=(0, 2, 1, 3)), const((0, 0, sizes[2] if known(sizes) else -1)))
    output = merged if is_float else like(merged, bias if is_quantized else input)

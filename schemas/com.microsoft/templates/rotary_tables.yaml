# A rotary embedding whose cosines and sines come from tables.
parameters:
  streams: For each pair of features, the stream of positions that it follows. None if there is only one.
  gain: A factor on the tables.

defines:
  batch: The number of items.
  steps: The number of tokens in each.
  width: The number of features in a head.
  turned: How many of those are turned.
  pairs: Half of that.
  columns: The number of columns in a table.

category: attention

types:
  T: [bfloat16, float, float16]
  M: [int64]

inputs:
  - name: input
    type: T
    shape: (batch, steps, size) if input.rank == 3 else (batch, _, steps, stated_width)
    description: >-
      The tokens, by (item, head, step, feature), or by (item, step, feature) with the heads side by side.
  - name: position_ids
    type: M
  - name: cos_cache
    type: T
    shape: (positions, columns)
    description: The cosines, by position and pair.
  - name: sin_cache
    type: T
    shape: (positions, columns)
    description: The sines, by position and pair.

outputs:
  - name: output
    type: T
    shape: input.shape
    description: The turned tokens, in the shape of `input`.

attributes:
  interleaved:
    type: int
    computed_default: 0
    flag: true
    description: If 1, pair $j$ is the features $2j$ and $2j + 1$. Otherwise it is $j$ and $j + r / 2$.
  is_packed_batching:
    type: int
    computed_default: 0
    flag: true
    description: If 1, the axis of steps holds several sequences, and may be longer than the tables.
  num_heads:
    type: int
    computed_default: 0
    min: 0
  rotary_embedding_dim:
    type: int
    computed_default: turned
    min: 0
    description: >-
      The number $r$ of features to turn in each head. It needs `num_heads`. Without it, or if 0, all.

let:
  width: stated_width if input.rank == 4 else size // num_heads if num_heads else 2 * columns
  turned: rotary_embedding_dim if rotary_embedding_dim else width
  pairs: turned // 2

require:
  head-count:
    that: not rotary_embedding_dim or default(num_heads, 0) > 0
    message: rotary_embedding_dim needs num_heads.
  whole-heads:
    that: input.rank != 3 or size == 0 or size % (num_heads if num_heads else max(width, 1)) == 0
    message: The {size} features of a token do not divide into whole heads.
  turned-width:
    that: turned <= width
    message: rotary_embedding_dim is {turned}, but a head has only {width} features.
  table-width:
    that: columns == pairs
    message: The tables have {columns} columns, but there are {pairs} pairs to turn.
  table-length:
    that: is_packed_batching == 1 or steps <= positions
    message: The tables have {positions} positions, which is too few for {steps} steps.

function:
  imports: {ai.onnx: 21}
  body: |
    if surely(turned % 2 == 1):
        raise Impossible("an odd number of features does not form pairs")

    is_float = surely(input.dtype == FLOAT)
    half = const((pairs,)) if known(pairs) else Gather(Shape(cos_cache), const((1,)))
    whole = const((2 * pairs,)) if known(pairs) else Add(half, half)
    x = input if is_float else Cast(input, to=FLOAT)
    if input.rank == 3:
        if num_heads:
            x = Reshape(x, const((0, 0, num_heads, width if known(width) else -1)))
        else:
            x = Reshape(x, Concat(const((0, 0)), Div(Gather(Shape(x), const((2,))), whole), whole, axis=0))

    place = position_ids
    if position_ids.rank < 2:
        step = Range(const(0), Gather(Shape(input), const(input.rank - 2)), const(1))
        place = Unsqueeze(Add(position_ids, step), const((0,)))
    if streams is None and (not rotary_embedding_dim or surely(columns == pairs)):
        cos = Gather(cos_cache, place)
        sin = Gather(sin_cache, place)
    else:
        if streams is None:
            place = Unsqueeze(place, const((2,)))
        else:
            place = Transpose(Gather(place, const(streams)), perm=(1, 2, 0))
        entry = Add(Mul(place, half), Range(const(0), Squeeze(half), const(1)))
        cos = Gather(Reshape(cos_cache, const((-1,))), entry)
        sin = Gather(Reshape(sin_cache, const((-1,))), entry)
    head_axis = const((2,) if input.rank == 3 else (1,))
    cos = Unsqueeze(cos if is_float else Cast(cos, to=FLOAT), head_axis)
    sin = Unsqueeze(sin if is_float else Cast(sin, to=FLOAT), head_axis)
    if gain != 1:
        cos = Mul(cos, const(gain))
        sin = Mul(sin, const(gain))

    last = const((3,))
    if interleaved == 1:
        a = Slice(x, const((0,)), whole, last, const((2,)))
        b = Slice(x, const((1,)), whole, last, const((2,)))
    else:
        a = Slice(x, const((0,)), half, last)
        b = Slice(x, half, whole, last)
    first = Sub(Mul(a, cos), Mul(b, sin))
    second = Add(Mul(a, sin), Mul(b, cos))
    if interleaved == 1:
        woven = Concat(Unsqueeze(first, const((4,))), Unsqueeze(second, const((4,))), axis=4)
        y = Reshape(woven, Concat(const((0, 0, 0)), whole, axis=0))
    else:
        y = Concat(first, second, axis=3)
    if rotary_embedding_dim and not surely(turned == width):
        y = Concat(y, Slice(x, whole, Gather(Shape(x), last), last), axis=3)
    if input.rank == 3 or not known(width):
        y = Reshape(y, Shape(input))
    output = y if is_float else like(y, input)

draw:
  positions: {min: steps + 2}
  position_ids: {min: 0, max: positions - 1 if position_ids.rank >= 2 else positions - steps}
  rotary_embedding_dim:
    among: (0, 2, 4)
  size:
    is: max(ceil_div(size, 2 * max(default(num_heads, 1), 1)), 1) * 2 * max(default(num_heads, 1), 1)
  stated_width:
    is: max(ceil_div(stated_width, 2), 1) * 2
  columns: {is: pairs}

use: quantized_blocks
category: indexing
summary: Picks slices of a table that is quantized in blocks, and gives their real values.
description: |
  Along `quantize_axis`, each block of `block_size` codes $q$ shares a scale $s$ and a zero point $z$. A code
  stands for

  $$s \, (q - z)$$

  Slices of these values are picked as by Gather, except that an index outside the axis gives zeros.

  A table of uint8 packs its codes along the last axis, from the lowest bits upward. The result has one
  element for each code.

types:
  T1: [float8s, float4e2m1, int4, uint4, uint8]
  T2: [bfloat16, float, float16]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T1
    shape: (_, _, *_)
    description: The table of codes $q$.
  - name: indices
    type: Tind
    description: Positions along `gather_axis`, in any shape. A negative one counts from the end.
  - name: scales
    type: T2
    description: >-
      The scales $s$, in the shape of the codes but with one entry for each block. If the codes are floats,
      any other axis may have a dim of 1.
  - name: zero_points
    type: T1
    optional: true
    description: >-
      The zero points $z$ of integer codes, in the shape of `scales` and packed like `data`. Without them,
      $2^{\text{bits} - 1}$ for uint8 and 0 for the other types.

outputs:
  - name: output
    type: T2
    shape: (*table[:picked], *indices.shape, *table[picked + 1:])
    description: The real values of the chosen slices.

attributes:
  bits:
    type: int
    default: 4
    description: >-
      The width of an integer code: 2, 4 or 8 in uint8, and otherwise 4. Float codes ignore it.
  block_size:
    type: int
    default: 128
    description: >-
      The length of a block, a power of two from 16 upward. For float codes, 0 makes the whole axis one
      block.
  gather_axis:
    type: int
    default: 0
    description: >-
      The axis that `indices` refers to, which is the first for uint8. A negative one counts from the last.
  quantize_axis:
    type: int
    default: 1
    description: The axis that is cut into blocks. A negative one counts from the last.

let:
  picked: normalize_axis(gather_axis, data.rank)
  cut: normalize_axis(quantize_axis, data.rank)
  is_bytes: data.dtype == UINT8
  is_float: not is_integer(data.dtype)
  per_byte: (8 // bits if bits in (2, 4, 8) else unknown) if is_bytes else 1
  # The dims of the table, counted in codes.
  table: (*data.shape[:-1], data.shape[-1] * per_byte)
  blocked: replace(table, (cut,), (ceil_div(table[cut], block_size) if block_size else min(table[cut], 1),))
  scale_dims_fit: >-
    (d == wanted or is_float and d == 1 and i != cut for i, d, wanted in zip(range(data.rank), scales.shape,
    blocked))
  packed_zeros: (*scales.shape[:-1], ceil_div(scales.shape[-1], per_byte))

require:
  block-size:
    that: is_valid_block or is_float and block_size == 0
  code-width:
    that: is_float or bits == 4 or is_bytes and bits in (2, 8)
    message: >-
      Codes of {bits} bits do not fit the type of data. uint8 holds 2, 4 or 8, and int4 and uint4 hold 4.
  packed-rows:
    that: not is_bytes or picked == 0
    message: A table of uint8 is gathered on axis 0, not on axis {picked}.
  scale-shape:
    that: scales.rank == data.rank and all(scale_dims_fit)
    message: >-
      scales has shape {scales.shape}, but codes of shape {table} in blocks of {block_size} take {blocked}.
  symmetric-floats:
    that: zero_points is None or not is_float
    message: Codes of a float type take no zero_points.
  zero-point-shape:
    that: zero_points is None or zero_points.shape == packed_zeros
    message: >-
      zero_points has shape {zero_points.shape}, but scales of shape {scales.shape} take {packed_zeros}.

function:
  imports:
    ai.onnx: 21
  body: |
    if data.dtype == FLOAT4E2M1:
        raise Impossible("no standard operator reads float4e2m1 before opset 23")
    if is_bytes and cut != data.rank - 1:
        raise Impossible("onnxruntime's CPU kernel cuts a table of uint8 only along its last axis")
    # Gather takes no type that is narrower than a byte, and no 8-bit float.
    readable = FLOAT16 if is_float else INT8
    codes = data if is_bytes else Cast(data, to=readable)
    dims = Shape(codes)
    length, asked = Gather(dims, const(picked)), Cast(indices, to=INT64)
    rows = Mod(asked, length)
    is_inside = Or(Equal(rows, asked), Equal(rows, Add(asked, length)))
    block = const(block_size) if block_size else Gather(dims, const(cut))
    if cut == picked:
        scale_rows = Div(rows, block)
    else:
        scale_rows = Mod(rows, Gather(Shape(scales), const(picked))) if is_float else rows
    q = Gather(codes, rows, axis=picked)
    s = Gather(scales, scale_rows, axis=picked)
    z = None
    if zero_points is not None:
        z = Gather(zero_points if is_bytes else Cast(zero_points, to=readable), scale_rows, axis=picked)
    if cut != picked:
        along = cut if cut < picked else cut - data.rank
        extent = Mul(Gather(dims, const(cut)), const(per_byte))
        code_at = Range(const(0), extent, const(1))
        block_at = Div(code_at, block)
        s = Gather(s, block_at, axis=along)
        if per_byte > 1:
            q, z = (
                None if packed is None else Mod(
                    BitShift(
                        Gather(packed, Div(at, const(per_byte)), axis=-1),
                        Cast(Mod(Mul(at, const(bits)), const(8)), to=UINT8),
                        direction="RIGHT",
                    ),
                    const(2**bits, UINT8),
                )
                for packed, at in ((q, code_at), (z, block_at))
            )
        elif z is not None:
            z = Gather(z, block_at, axis=along)
    steps = Cast(q, to=FLOAT)
    if z is not None or is_bytes:
        steps = Sub(steps, const(2 ** (bits - 1), FLOAT) if z is None else Cast(z, to=FLOAT))
    later = range(picked + 1 - data.rank, 0)
    mask = Unsqueeze(is_inside, const(later)) if later else is_inside
    output = like(Where(mask, Mul(steps, Cast(s, to=FLOAT)), const(0.0)), scales)

draw:
  block_size:
    among: (16, 32)
  bits:
    among: (2, 4, 8)
  gather_axis:
    among: (0,) if is_bytes else range(-data.rank, data.rank)
  quantize_axis:
    among: (-1, data.rank - 1)
  indices:
    min: -table[picked]
    max: table[picked] - 1
  scales:
    shapes: (blocked,)
  zero_points:
    shapes: (packed_zeros,)

examples:
  - title: Two codes to a byte, and an index outside the table
    attributes: {block_size: 16}
    inputs:
      data: {type: uint8, data: [[169], [103]]}
      indices: {type: int64, data: [1, 0, 2]}
      scales: {type: float, data: [[0.5], [10]]}
    outputs:
      output: {type: float, data: [[-10, -20], [0.5, 1], [0, 0]]}
  - title: Embedding tokens
    attributes: {block_size: 32}
    inputs:
      data: {type: uint4, shape: [1000, 64]}
      indices: {type: int64, shape: [batch, tokens]}
      scales: {type: float16, shape: [1000, 2]}
    outputs:
      output: {type: float16, shape: [batch, tokens, 64]}
  - title: Bytes hold twice as many codes
    attributes: {block_size: 32}
    inputs:
      data: {type: uint8, shape: [1000, 64]}
      indices: {type: int64, shape: [T]}
      scales: {type: float, shape: [1000, 2]}
    breaks: scale-shape
  - title: The zero points are not packed
    attributes: {block_size: 32}
    inputs:
      data: {type: uint8, shape: [1000, 32]}
      indices: {type: int64, shape: [T]}
      scales: {type: float, shape: [1000, 2]}
      zero_points: {type: uint8, shape: [1000, 2]}
    breaks: zero-point-shape
  - title: Eight bits do not fit int4
    attributes: {bits: 8}
    inputs:
      data: {type: int4, shape: [1000, 128]}
      indices: {type: int64, shape: [T]}
      scales: {type: float, shape: [1000, 1]}
    breaks: code-width
  - title: Bytes are gathered by row
    attributes: {gather_axis: 1}
    inputs:
      data: {type: uint8, shape: [1000, 64]}
      indices: {type: int64, shape: [T]}
      scales: {type: float, shape: [1000, 1]}
    breaks: packed-rows
  - title: Floats have no zero point
    inputs:
      data: {type: float8e4m3fn, shape: [1000, 128]}
      indices: {type: int64, shape: [T]}
      scales: {type: float, shape: [1000, 1]}
      zero_points: {type: float8e4m3fn, shape: [1000, 1]}
    breaks: symmetric-floats
  - title: Integers need a block size
    attributes: {block_size: 0}
    inputs:
      data: {type: int4, shape: [1000, 128]}
      indices: {type: int64, shape: [T]}
      scales: {type: float, shape: [1000, 1]}
    breaks: block-size

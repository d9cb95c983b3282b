use: quantized_blocks
category: linear algebra
summary: Multiplies by a matrix whose weights have 2, 4 or 8 bits, with a scale for each block.
description: |
  The weights $W$ have $N$ rows of $K$ unsigned codes $q$. A row is cut into blocks of $b$ codes, and the
  last block is filled up. Codes are packed into bytes from the lowest bits upward. With
  $j = \lfloor k / b \rfloor$ as the block of column $k$:

  $$W_{nk} = s_{nj} \, (q_{nk} - z_{nj}) \qquad Y = A \, W^\top + \text{bias}$$

  An empty `B` stands for weights that are all zero. The scales and zero points are then not read.

types:
  T1: [bfloat16, float, float16]
  T2: [uint8]
  T3: [bfloat16, float, float16, uint8]
  T4: [int32]

inputs:
  - name: A
    type: T1
    shape: (*leading, K)
    description: The real left factor.
  - name: B
    type: T2
    description: The codes $q$, by row, block and byte.
  - name: scales
    type: T1
    description: The scales $s$, by row and block, or the same as one vector.
  - name: zero_points
    type: T3
    optional: true
    description: >-
      The zero points $z$, by row and block, or the same as one vector. As uint8 they are packed like the
      codes, and each row starts a new byte. Otherwise they have the type of `A`. Without them,
      $2^{\text{bits} - 1}$.
  - name: g_idx
    type: T4
    optional: true
    description: For each column $k$, the block $j$ whose scale and zero point it takes. It is deprecated.
  - name: bias
    type: T1
    optional: true
    shape: (N,)
    description: One number for each output feature. Without it, 0.

outputs:
  - name: Y
    type: T1
    shape: (*leading, N)
    description: The result, with the leading dims of `A`.

attributes:
  K:
    type: int
    required: true
    min: 0
    description: The number of input features.
  N:
    type: int
    required: true
    min: 0
    description: The number of output features.
  accuracy_level:
    type: int
    default: 0
    description: >-
      The lowest precision to which a kernel may round `A`: 1 for float, 2 for float16, 3 for bfloat16 and 4
      for int8. With 0 it stays as it is. At 4, the CPU kernel rounds each block of `A` to multiples of
      1/127 of its greatest magnitude, and cuts a longer block into runs of 256 for that.
  bits:
    type: int
    default: 4
    description: The width of a code.
    values:
      2: Four codes to a byte.
      4: Two codes to a byte.
      8: One code to a byte.
  block_size:
    type: int
    required: true
    description: The length $b$ of a block, a power of two from 16 upward.
  weight_prepacked:
    type: int
    default: 0
    description: >-
      Unless it is 0, the bytes of `B` are in the order of a CUDA kernel: 1 for SM80, and 2 for SM90.

let:
  blocks: ceil_div(K, block_size) if is_valid_block else unknown
  packed: (N, blocks, block_size * bits // 8)
  is_empty: B.size == 0
  has_packed_zeros: zero_points.dtype == UINT8
  zero_width: ceil_div(blocks * bits, 8) if has_packed_zeros else blocks
  # The nodes for which the CPU kernel can multiply in int8.
  has_int8_kernel: >-
    (bits > 2 or 32 <= block_size <= 128) and g_idx is None and (zero_points is None or has_packed_zeros)

require:
  weight-shape:
    that: >-
      weight_prepacked or B.rank == 3 and all(d == 0 or d == wanted for d, wanted in zip(B.shape, packed))
    message: >-
      B has shape {B.shape}, but {N} rows of {K} codes of {bits} bits in blocks of {block_size} take
      {packed}.
  scale-shape:
    that: is_empty or scales.shape in ((N, blocks), (N * blocks,))
    message: scales has shape {scales.shape}, but must be {(N, blocks)} or {(N * blocks,)}.
  zero-point-type:
    that: zero_points is None or is_empty or has_packed_zeros or zero_points.dtype == A.dtype
    message: zero_points must be uint8, or have the type of A.
  zero-point-shape:
    that: zero_points is None or is_empty or zero_points.shape in ((N, zero_width), (N * zero_width,))
    message: >-
      zero_points has shape {zero_points.shape}, but must be {(N, zero_width)} or {(N * zero_width,)}.
  group-shape:
    that: g_idx is None or is_empty or g_idx.shape in ((K,), (blocks * block_size,))
    message: g_idx has shape {g_idx.shape}, but must have an entry for each of {K} columns.

function:
  imports:
    ai.onnx: 21
  body: |
    if weight_prepacked:
        raise Impossible("the weights are in the private layout of a CUDA kernel")
    if g_idx is not None and bits != 4:
        raise Impossible("onnxruntime's CPU kernel follows g_idx only for codes of 4 bits")
    if g_idx is not None and zero_points is not None and has_packed_zeros:
        raise Impossible("onnxruntime's CPU kernel ignores packed zero points when it follows g_idx")
    if is_empty:
        product = Expand(const(0.0), Concat(Shape(A, end=-1), const((N,)), axis=0))
    else:
        shifts, modulus = const(range(0, 8, bits), UINT8), const(2**bits % 256, UINT8)
        by_byte, by_row, by_block = const((N, -1, 1)), const((N, -1)), const((N, blocks, -1))
        start, last = const((0,)), const((-1,))
        codes = B if bits == 8 else Mod(BitShift(Reshape(B, by_byte), shifts, direction="RIGHT"), modulus)
        if zero_points is None:
            zeros = Expand(const(2 ** (bits - 1), FLOAT), const((N, blocks)))
        elif has_packed_zeros and bits < 8:
            unpacked = Mod(BitShift(Reshape(zero_points, by_byte), shifts, direction="RIGHT"), modulus)
            zeros = Slice(Reshape(unpacked, by_row), start, const((blocks,)), last)
        else:
            zeros = zero_points
        q, z, s = (Reshape(Cast(each, to=FLOAT), by_block) for each in (codes, zeros, scales))
        if g_idx is None:
            weights = Reshape(Mul(Sub(q, z), s), by_row)
        else:
            groups = Slice(g_idx, start, const((K,)))
            z, s = (Gather(Reshape(each, by_row), groups, axis=1) for each in (z, s))
            weights = Mul(Sub(Slice(Reshape(q, by_row), start, const((K,)), last), z), s)
        filler = blocks * block_size - K
        if filler:
            weights = Slice(weights, start, const((K,)), last)
        a = Cast(A, to=FLOAT)
        if accuracy_level == 4 and has_int8_kernel:
            rows = Pad(a, const((0, filler)), None, last) if filler else a
            cut = Reshape(rows, const((-1, min(block_size, 256))))
            peak = ReduceMax(Abs(cut), last)
            peak = Where(Equal(peak, const(0.0)), const(1.0), peak)
            rounded = Mul(Round(Mul(cut, Div(const(127.0), peak))), Div(peak, const(127.0)))
            rows = Slice(Reshape(rounded, const((-1, K + filler))), start, const((K,)), last)
            a = Reshape(rows, Shape(A), allowzero=1)
        product = MatMul(a, Transpose(weights, perm=(1, 0)))
    Y = like(product if bias is None else Add(product, Cast(bias, to=FLOAT)), A)

draw:
  block_size:
    among: (16, 32)
  K:
    among: (4, 16, 20, 32, 48, 64)
  N: {min: 1, max: 5}
  accuracy_level:
    among: (0, 1, 4)
  weight_prepacked:
    among: (0,)
  B:
    shapes: (packed,)
    min: 0
    max: 255
  scales:
    shapes: ((N, blocks), (N * blocks,))
    among: (0.125, 0.25, 0.5)
  zero_points:
    shapes: ((N, zero_width), (N * zero_width,))
    min: 0
    max: 255 if has_packed_zeros else 3
  g_idx:
    shapes: ((K,),)
    min: 0
    max: blocks - 1

open:
  indexed-groups:
    when: g_idx is not None and bits != 4
    reason: How g_idx picks the scales of codes that do not have 4 bits.
  precision:
    when: accuracy_level > 1
    reason: How coarsely A is rounded.

examples:
  - title: The codes 9 and 11 stand for 0.5 and 1.5
    attributes: {K: 2, N: 1, block_size: 16}
    inputs:
      A: {type: float, data: [[1, 10]]}
      B: {type: uint8, data: [[[185, 0, 0, 0, 0, 0, 0, 0]]]}
      scales: {type: float, data: [[0.5]]}
    outputs:
      Y: {type: float, data: [[15.5]]}
  - title: Two bits, with zero points and a bias
    attributes: {K: 2, N: 2, bits: 2, block_size: 16}
    inputs:
      A: {type: float, data: [[1, 10]]}
      B: {type: uint8, data: [[[14, 0, 0, 0]], [[1, 0, 0, 0]]]}
      scales: {type: float, data: [1, 2]}
      zero_points: {type: uint8, data: [1, 0]}
      bias: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [[21, 102]]}
  - title: A projection of tokens
    attributes: {K: 64, N: 96, block_size: 32}
    inputs:
      A: {type: float16, shape: [batch, tokens, 64]}
      B: {type: uint8, shape: [96, 2, 16]}
      scales: {type: float16, shape: [192]}
    outputs:
      Y: {type: float16, shape: [batch, tokens, 96]}
  - title: The weights have 8 bits
    attributes: {K: 64, N: 8, block_size: 32}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [8, 2, 32]}
      scales: {type: float, shape: [8, 2]}
    breaks: weight-shape
  - title: Each block has a scale
    attributes: {K: 64, N: 8, block_size: 32}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [8, 2, 16]}
      scales: {type: float, shape: [8]}
    breaks: scale-shape
  - title: The zero points are not packed
    attributes: {K: 64, N: 8, block_size: 32}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [8, 2, 16]}
      scales: {type: float, shape: [8, 2]}
      zero_points: {type: uint8, shape: [8, 2]}
    breaks: zero-point-shape
  - title: The zero points have another precision
    attributes: {K: 64, N: 8, block_size: 32}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [8, 2, 16]}
      scales: {type: float, shape: [8, 2]}
      zero_points: {type: float16, shape: [8, 2]}
    breaks: zero-point-type
  - title: Each column has a group
    attributes: {K: 64, N: 8, block_size: 32}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [8, 2, 16]}
      scales: {type: float, shape: [8, 2]}
      g_idx: {type: int32, shape: [8]}
    breaks: group-shape
  - title: A block of 8
    attributes: {K: 8, N: 1, block_size: 8}
    inputs:
      A: {type: float, shape: [M, 8]}
      B: {type: uint8, shape: [1, 1, 4]}
      scales: {type: float, shape: [1]}
    breaks: block-size

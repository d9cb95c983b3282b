use: quantized_blocks
category: linear algebra
summary: Multiplies by a matrix of 4-bit codes in the FP4 or NF4 format of bitsandbytes.
description: |
  The weights $W$ have $N$ rows and $K$ columns, and are stored row after row as one run of codes $q$. A
  byte holds two codes, the first in its high half. Each code picks one of 16 levels from $-1$ to $1$, and
  each block of $b$ codes has a magnitude. Blocks run on across the ends of rows. With $i = n K + k$:

  $$W_{nk} = \text{level}[q_i] \cdot \text{absmax}[\lfloor i / b \rfloor] \qquad Y = A \, W^\top$$

types:
  T1: [bfloat16, float, float16]
  T2: [uint8]

inputs:
  - name: A
    type: T1
    shape: (*leading, K) if transB else (*leading, N)
    description: The real left factor.
  - name: B
    type: T2
    description: The codes, in $\lceil N K / 2 \rceil$ bytes.
  - name: absmax
    type: T1
    description: The magnitude of each of the $\lceil N K / b \rceil$ blocks.

outputs:
  - name: Y
    type: T1
    shape: (*leading, N if transB else K)
    description: The product, with the leading dims of `A`.

attributes:
  K:
    type: int
    required: true
    min: 1
    description: The number of columns of $W$, which are its input features.
  N:
    type: int
    required: true
    min: 1
    description: The number of rows of $W$, which are its output features.
  block_size:
    type: int
    required: true
    description: The length $b$ of a block, a power of two from 16 upward.
  quant_type:
    type: int
    required: true
    description: The levels that the codes stand for.
    values:
      0: FP4, a sign bit and eight magnitudes.
      1: NF4, in ascending order and spaced like the quantiles of a normal distribution.
  training_mode:
    type: int
    default: 0
    flag: true
    description: Whether the node is part of a training graph. The result is the same.
  transB:
    type: int
    default: 1
    flag: true
    description: >-
      If 0, the result is $A \, W$, as a backward pass needs it. The CPU kernel does not honour that.

let:
  blocks: ceil_div(N * K, block_size)
  fp4: (0.0, 1 / 192, 2 / 3, 1.0, 1 / 3, 1 / 2, 1 / 6, 1 / 4)
  nf4: >-
    (-1.0, -0.6961928009986877, -0.5250730514526367, -0.39491748809814453, -0.28444138169288635,
    -0.18477343022823334, -0.09105003625154495, 0.0, 0.07958029955625534, 0.16093020141124725,
    0.24611230194568634, 0.33791524171829224, 0.44070982933044434, 0.5626170039176941, 0.7229568362236023,
    1.0)
  levels: nf4 if quant_type else (*fp4, *(-level for level in fp4))

require:
  weight-size:
    that: B.size == ceil_div(N * K, 2)
    message: B has shape {B.shape}, but {N} by {K} codes take {ceil_div(N * K, 2)} bytes.
  absmax-size:
    that: not is_valid_block or absmax.size == blocks
    message: absmax has shape {absmax.shape}, but {N} by {K} codes form {blocks} blocks of {block_size}.

function:
  imports:
    ai.onnx: 21
  body: |
    if not transB:
        raise Impossible("onnxruntime's CPU kernel transposes the weights even with transB=0")
    column, flat, start, end = const((-1, 1)), const((-1,)), const((0,)), const((N * K,))
    halves = BitShift(Reshape(B, column), const((4, 0), UINT8), direction="RIGHT")
    codes = Slice(Reshape(Mod(halves, const(16, UINT8)), flat), start, end)
    spread = Expand(Reshape(Cast(absmax, to=FLOAT), column), const((1, block_size)))
    magnitudes = Slice(Reshape(spread, flat), start, end)
    values = Mul(Gather(const(levels, FLOAT), Cast(codes, to=INT32)), magnitudes)
    weights = like(Reshape(values, const((N, K))), A)
    Y = MatMul(A, Transpose(weights, perm=(1, 0)))

draw:
  block_size:
    among: (16, 32)
  K: {max: 40}
  N: {max: 5}
  B:
    length: ceil_div(N * K, 2)
    min: 0
    max: 255
  absmax: {length: blocks, min: 0.25, max: 2}

examples:
  - title: The weights 4, 2 and -4, 1
    attributes: {K: 2, N: 2, block_size: 16, quant_type: 0}
    inputs:
      A: {type: float, data: [[1, 10]]}
      B: {type: uint8, data: [53, 183]}
      absmax: {type: float, data: [4]}
    outputs:
      Y: {type: float, data: [[24, 6]]}
  - title: The weights are too few
    attributes: {K: 64, N: 8, block_size: 64, quant_type: 1}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [128]}
      absmax: {type: float, shape: [8]}
    breaks: weight-size
  - title: The magnitudes are for larger blocks
    attributes: {K: 64, N: 8, block_size: 32, quant_type: 1}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [256]}
      absmax: {type: float, shape: [8]}
    breaks: absmax-size
  - title: The magnitudes are for smaller blocks
    attributes: {K: 64, N: 8, block_size: 128, quant_type: 1}
    inputs:
      A: {type: float, shape: [M, 64]}
      B: {type: uint8, shape: [256]}
      absmax: {type: float, shape: [8]}
    breaks: absmax-size
  - title: A block of 24
    attributes: {K: 48, N: 1, block_size: 24, quant_type: 1}
    inputs:
      A: {type: float, shape: [M, 48]}
      B: {type: uint8, shape: [24]}
      absmax: {type: float, shape: [2]}
    breaks: block-size

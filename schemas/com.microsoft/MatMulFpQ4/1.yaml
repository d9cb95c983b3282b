category: linear algebra
summary: Multiplies by a matrix of 4-bit weights that is packed together with its scales.
description: |
  `B` encodes a $K \times N$ matrix $W$, each of whose columns is cut into blocks. A block stores a scale,
  perhaps a zero point, and four bits for each weight. The result is

  $$Y = A \, W$$

  onnxruntime runs this operator only on processors with AVX-512, and MatMulNBits has taken its place.

types:
  T1: [float]
  T2: [uint8]
  T3: [int64]

inputs:
  - name: A
    type: T1
    shape: (*leading, k)
    description: The left factor, with $K$ elements on its last axis.
  - name: B
    type: T2
    shape: (_,)
    description: The blocks, as a vector of bytes.
  - name: B_shape
    type: T3
    shape: (2,)
    description: The dims $K$ and $N$.

outputs:
  - name: Y
    type: T1
    shape: (*leading, columns)
    description: The product, with $N$ in place of $K$.

attributes:
  blk_quant_type:
    type: int
    default: 1
    flag: true
    description: >-
      The form of a block of 32 weights. With 0 it takes 20 bytes. With any other value it has a zero point
      too, and takes 21.

let:
  dims: B_shape.value if B_shape.size == 2 else unknown
  rows: dims[0]
  columns: dims[1]
  length: columns * ceil_div(rows, 32) * (21 if blk_quant_type else 20)

require:
  inner-dims:
    that: k == rows
    message: A has shape {A.shape}, but the weights have {rows} rows.
  weight-size:
    that: B.size == length
    message: B has shape {B.shape}, but weights of shape {B_shape.value} take {length} bytes.

draw:
  B: {keep: true}
  B_shape: {keep: true}
  blk_quant_type: {keep: true}

examples:
  - title: One block with the scale 2, the zero point 8 and codes of 9
    inputs:
      A: {type: float, data: [[3]]}
      B: {type: uint8, data: [0, 0, 0, 64, 8, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153, 153]}
      B_shape: {type: int64, data: [1, 1]}
    outputs:
      Y: {type: float, data: [[6]]}
  - title: From 32 features to 4
    inputs:
      A: {type: float, shape: [N, 32]}
      B: {type: uint8, shape: [84]}
      B_shape: {type: int64, data: [32, 4]}
    outputs:
      Y: {type: float, shape: [N, 4]}
  - title: The inner dims differ
    inputs:
      A: {type: float, shape: [N, 64]}
      B: {type: uint8, shape: [84]}
      B_shape: {type: int64, data: [32, 4]}
    breaks: inner-dims
  - title: The blocks lack their zero points
    inputs:
      A: {type: float, shape: [N, 32]}
      B: {type: uint8, shape: [80]}
      B_shape: {type: int64, data: [32, 4]}
    breaks: weight-size
  - title: The weights have two dims
    inputs:
      A: {type: float, shape: [N, 32]}
      B: {type: uint8, shape: [21]}
      B_shape: {type: int64, data: [32]}
    breaks: dim-mismatch

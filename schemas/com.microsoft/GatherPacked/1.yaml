use: [experts_block_formats, experts_packed_rows]
category: quantization
summary: Looks up rows of a table that is stored in quantized blocks, and decodes them.
description: |
  Each index picks a row of bytes, whose blocks are decoded one after another into `K` numbers. An index
  outside the table, a negative one included, picks the first row.

types:
  T1: [uint8]
  T2: [bfloat16, float, float16]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T1
    shape: (_, row_bytes)
    description: The table, by row and byte.
  - name: indices
    type: Tind
    description: The rows to pick, in any shape.

outputs:
  - name: output
    type: T2
    dtype: output_dtype
    shape: (*indices.shape, K)
    description: >-
      The decoded rows: the shape of `indices`, and an axis for the values.

attributes:
  output_dtype:
    type: int
    default: 16
    element_type: true
    description: The element type of `output`. The default is `bfloat16`.

draw:
  indices:
    min: 0
    max: data.shape[0] - 1
  data: {min: 0, max: 59}

examples:
  - title: Rows of one float16, and an index out of range
    attributes: {K: 1, packed_type: 1, output_dtype: 1}
    inputs:
      data: {type: uint8, data: [[0, 60], [0, 64]]}
      indices: {type: int64, data: [1, -1]}
    outputs:
      output: {type: float, data: [[2], [1]]}
  - title: Embeddings in Q4_0
    attributes: {K: 64, packed_type: 2}
    inputs:
      data: {type: uint8, shape: [32000, 36]}
      indices: {type: int64, shape: [N, S]}
    outputs:
      output: {type: bfloat16, shape: [N, S, 64]}
  - title: Half a block is left over
    attributes: {K: 80, packed_type: 2}
    inputs:
      data: {type: uint8, shape: [32000, 36]}
      indices: {type: int64, shape: [N, S]}
    breaks: whole-blocks

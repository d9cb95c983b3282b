category: quantization
summary: Decodes a tensor that is stored in one of GGML's block formats.
description: |
  The bytes are a run of blocks of one fixed size. Each block holds its own scales, and decodes to a fixed
  number of consecutive elements, in row-major order. No block straddles two rows, so the last dim is a
  multiple of that number. Fields of several bytes are little-endian.

  Blocks are decoded in 32-bit floating point, and rounded once to `output_dtype`. For instance, a
  `gguf:q8_0` block is a float16 scale $d$ and 32 signed bytes $q_j$, and gives $y_j = d \, q_j$.

  Each format has the layout, and the code book if any, of the GGML type of the same name. They are
  written out in `docs/DequantizePacked.md` of the onnx repository.

types:
  T: [floats, bfloat16]

inputs:
  - name: x
    type: uint8
    shape: (bytes,)
    description: The blocks, with nothing before or after them.

outputs:
  - name: y
    type: T
    dtype: output_dtype
    shape: shape
    description: The decoded tensor.

attributes:
  format:
    type: string
    required: true
    description: The format of the blocks.
    values:
      "gguf:q4_0": 32 elements in 18 bytes.
      "gguf:q4_1": 32 elements in 20 bytes.
      "gguf:q5_0": 32 elements in 22 bytes.
      "gguf:q5_1": 32 elements in 24 bytes.
      "gguf:q8_0": 32 elements in 34 bytes.
      "gguf:q8_1": 32 elements in 36 bytes.
      "gguf:q2_k": 256 elements in 84 bytes.
      "gguf:q3_k": 256 elements in 110 bytes.
      "gguf:q4_k": 256 elements in 144 bytes.
      "gguf:q5_k": 256 elements in 176 bytes.
      "gguf:q6_k": 256 elements in 210 bytes.
      "gguf:q8_k": 256 elements in 292 bytes.
      "gguf:iq2_xxs": 256 elements in 66 bytes.
      "gguf:iq2_xs": 256 elements in 74 bytes.
      "gguf:iq3_xxs": 256 elements in 98 bytes.
      "gguf:iq1_s": 256 elements in 50 bytes.
      "gguf:iq4_nl": 32 elements in 18 bytes.
      "gguf:iq3_s": 256 elements in 110 bytes.
      "gguf:iq2_s": 256 elements in 82 bytes.
      "gguf:iq4_xs": 256 elements in 136 bytes.
      "gguf:iq1_m": 256 elements in 56 bytes.
      "gguf:tq1_0": 256 elements in 54 bytes.
      "gguf:tq2_0": 256 elements in 66 bytes.
      "gguf:mxfp4": 32 elements in 17 bytes.
      "gguf:nvfp4": 64 elements in 36 bytes.
      "gguf:q1_0": 128 elements in 18 bytes.
      "gguf:q2_0": 64 elements in 18 bytes.
  output_dtype:
    type: int
    default: 1
    element_type: true
    description: The element type of the result.
  shape:
    type: ints
    required: true
    min: 0
    description: The dims of the result. A GGUF file lists them in the opposite order.

let:
  # The elements and the bytes in a block of each format.
  layouts: >-
    ((32, 18, "gguf:q4_0"), (32, 20, "gguf:q4_1"), (32, 22, "gguf:q5_0"), (32, 24, "gguf:q5_1"),
    (32, 34, "gguf:q8_0"), (32, 36, "gguf:q8_1"), (256, 84, "gguf:q2_k"), (256, 110, "gguf:q3_k"),
    (256, 144, "gguf:q4_k"), (256, 176, "gguf:q5_k"), (256, 210, "gguf:q6_k"), (256, 292, "gguf:q8_k"),
    (256, 66, "gguf:iq2_xxs"), (256, 74, "gguf:iq2_xs"), (256, 98, "gguf:iq3_xxs"),
    (256, 50, "gguf:iq1_s"), (32, 18, "gguf:iq4_nl"), (256, 110, "gguf:iq3_s"), (256, 82, "gguf:iq2_s"),
    (256, 136, "gguf:iq4_xs"), (256, 56, "gguf:iq1_m"), (256, 54, "gguf:tq1_0"), (256, 66, "gguf:tq2_0"),
    (32, 17, "gguf:mxfp4"), (64, 36, "gguf:nvfp4"), (128, 18, "gguf:q1_0"), (64, 18, "gguf:q2_0"))
  layout: (entry for entry in layouts if format in entry[2:])[0]

require:
  whole-blocks:
    that: len(shape) >= 1 and shape[-1] % layout[0] == 0
    message: The last dim of {shape} must be a multiple of {layout[0]}, the size of a block of {format}.
  byte-count:
    that: bytes == prod(shape) // layout[0] * layout[1]
    message: A {format} tensor of {shape} takes {prod(shape) // layout[0] * layout[1]} bytes, not {bytes}.

draw:
  shape:
    among: ((layout[0],), (2 * layout[0],), (2, layout[0]))
  bytes:
    is: prod(shape) // layout[0] * layout[1]
  x: {min: 0, max: 59}

examples:
  - title: One block with a scale of 0.5
    attributes: {format: "gguf:q8_0", shape: [32]}
    inputs:
      x:
        type: uint8
        data:
          [0, 56, 2, 4, 254, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
           0, 0, 0, 0]
    outputs:
      y:
        type: float
        data:
          [1, 2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
           0]
  - title: A row is whole blocks
    attributes: {format: "gguf:q4_0", shape: [2, 48]}
    inputs:
      x: {type: uint8, shape: [54]}
    breaks: whole-blocks
  - title: Some bytes are missing
    attributes: {format: "gguf:q4_0", shape: [2, 32]}
    inputs:
      x: {type: uint8, shape: [32]}
    breaks: byte-count

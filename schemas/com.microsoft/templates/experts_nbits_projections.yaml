# Several products of MatMulNBits on one normalized input.
parameters:
  projections: For each product, the input of its codes, that of its scales, and its number of outputs.

defines:
  lead: The dims of the input before its features.

inputs:
  - name: A
    type: T1
    shape: (*lead, K)
    description: The values, with `K` features on the last axis.
  - name: skip
    type: T1
    optional: true
    description: A residual that is added to `A` before the normalization.

outputs:
  - name: input_skip_bias_sum
    type: T1
    optional: true
    shape: (*lead, K)
    description: The sum of `A` and `skip`.

attributes:
  accuracy_level:
    type: int
    default: 0
    description: The coarsest type to which the input may be rounded, as in MatMulNBits.
  bits:
    type: int
    default: 4
    min: 1
    max: 8
    description: The width of a code. onnxruntime has only 4.
  block_size:
    type: int
    required: true
    min: 1
    description: How many neighbours in a row share a scale. onnxruntime has only 32.
  K:
    type: int
    required: true
    min: 1
    description: The number of input features.

let:
  blocks: ceil_div(K, block_size)
  row_bytes: blocks * ceil_div(block_size * bits, 8)

require:
  code-count:
    that: all(codes.size == rows * row_bytes for codes, scales, rows in projections)
    message: >-
      Each matrix of codes needs {row_bytes} bytes for each output feature: {K} codes of {bits} bits, in
      blocks of {block_size}.
  scale-count:
    that: all(scales.size == rows * blocks for codes, scales, rows in projections)
    message: Each matrix needs {blocks} scales for each output feature.
  residual-sum:
    that: skip is not None or not wanted(input_skip_bias_sum)
    message: The output input_skip_bias_sum needs the input skip.

draw:
  block_size:
    among: (16, 32)
  K:
    among: (16, 32, 48)

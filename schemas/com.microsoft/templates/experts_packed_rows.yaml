# A matrix whose rows are runs of GGML blocks.
parameters:
  formats: The number of each format, as `experts_block_formats` defines it and the next two.
  block_values: The values in a block of each.
  block_bytes: The bytes in a block of each.

defines:
  row_bytes: The bytes in a row.

attributes:
  K:
    type: int
    required: true
    min: 1
    description: The number of values in a row.
  packed_type:
    type: int
    required: true
    description: The format of a block, by its number in GGML. Numbers of several bytes are little-endian.
    values:
      0: F32, a plain `float`.
      1: F16, a plain `float16`.
      2: Q4_0, 32 values in 18 bytes.
      6: Q5_0, 32 values in 22 bytes.
      8: Q8_0, 32 values in 34 bytes.
      13: Q5_K, 256 values in 176 bytes.
      14: Q6_K, 256 values in 210 bytes.
      16: IQ2_XXS, 256 values in 66 bytes.
      17: IQ2_XS, 256 values in 74 bytes.
      18: IQ3_XXS, 256 values in 98 bytes.
      20: IQ4_NL, 32 values in 18 bytes.
      22: IQ2_S, 256 values in 82 bytes.
      23: IQ4_XS, 256 values in 136 bytes.
      30: BF16, a plain `bfloat16`.
      42: Q2_0, 64 values in 18 bytes.

let:
  block: block_values[position(formats, packed_type)]
  row_bytes: K // block * block_bytes[position(formats, packed_type)]

require:
  whole-blocks:
    that: K % block == 0
    message: A row of {K} values does not divide into blocks of {block}.

draw:
  K:
    among: (block, 2 * block)

# The block formats of GGML, by number: how many values a block holds, and in how many bytes.
defines:
  formats: The number of each format.
  block_values: The values in a block of each.
  block_bytes: The bytes in a block of each.

let:
  formats: (0, 1, 2, 6, 8, 13, 14, 16, 17, 18, 20, 22, 23, 30, 40, 42)
  block_values: (1, 1, 32, 32, 32, 256, 256, 256, 256, 256, 32, 256, 256, 1, 64, 64)
  block_bytes: (4, 2, 18, 22, 34, 176, 210, 66, 74, 98, 18, 82, 136, 2, 36, 18)

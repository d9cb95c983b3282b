category: quantization
summary: Multiplies by a quantized matrix and adds a quantized low-rank correction.
description: |
  An adapter of rank $R$ consists of a matrix $A$ into $R$ features and a matrix $B$ out of them. The result
  is

  $$y = W x + B (A x)$$

  All three matrices are stored as in MatMulNBits, with the middle code as the zero point. Each product is
  rounded to the type of `X`. An empty `lora_B` turns the adapter off, and an empty `lora_A` makes $A x$
  zero. Their scales keep their shapes even then.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  TQ: [uint8]

inputs:
  - name: X
    type: T
    shape: (*lead, K)
    description: The values $x$, with `K` features on the last axis.
  - name: W
    type: TQ
    shape: (N, blocks, block_size * bits // 8)
    description: The codes of $W$, by output feature, block and byte.
  - name: scales
    type: T
    description: The scales of $W$, by output feature and block, or flattened.
  - name: lora_A
    type: TQ
    shape: (down_rows, down_blocks, adapter_bytes)
    description: The codes of $A$, by row, block and byte. It has $R$ rows, or none.
  - name: lora_A_scales
    type: T
    shape: (adapter_rank, down_blocks)
    description: The scales of $A$, by row and block.
  - name: lora_B
    type: TQ
    shape: (N, stated_up_blocks, adapter_bytes)
    description: >-
      The codes of $B$, by output feature, block and byte. Its blocks cover $R$ codes, or there are none.
  - name: lora_B_scales
    type: T
    shape: (N, up_blocks)
    description: The scales of $B$, by output feature and block.

outputs:
  - name: Y
    type: T
    shape: (*lead, N)
    description: The values $y$, with `N` features on the last axis.

attributes:
  accuracy_level:
    type: int
    default: 0
    min: 0
    max: 4
    description: The coarsest type to which $x$ may be rounded, as in MatMulNBits.
  bits:
    type: int
    default: 4
    description: >-
      The width of a code of $W$: 2, 4 or 8.
  block_size:
    type: int
    default: 32
    min: 16
    description: How many neighbours in a row of $W$ share a scale.
  K:
    type: int
    required: true
    min: 1
    description: The number of input features.
  lora_bits:
    type: int
    default: 8
    description: >-
      The width of a code of the adapter: 2, 4 or 8.
  lora_block_size:
    type: int
    default: 32
    min: 16
    description: How many neighbours in a row of $A$ or $B$ share a scale.
  N:
    type: int
    required: true
    min: 1
    description: The number of output features.

let:
  blocks: ceil_div(K, block_size)
  down_blocks: ceil_div(K, lora_block_size)
  up_blocks: ceil_div(adapter_rank, lora_block_size)
  adapter_bytes: lora_block_size * lora_bits // 8
  block_sizes: (2 ** power for power in range(4, 32))

require:
  code-width:
    that: bits in (2, 4, 8) and lora_bits in (2, 4, 8)
    message: bits is {bits} and lora_bits is {lora_bits}, but each must be 2, 4 or 8.
  block-size:
    that: block_size in block_sizes and lora_block_size in block_sizes
    message: >-
      block_size is {block_size} and lora_block_size is {lora_block_size}, but each must be a power of two.
  scale-count:
    that: scales.size == N * blocks
    message: scales has shape {scales.shape}, but W has {N} rows of {blocks} blocks.
  adapter-rank:
    that: down_rows in (0, adapter_rank) and stated_up_blocks in (0, up_blocks)
    message: >-
      lora_A {lora_A.shape} and lora_B {lora_B.shape} must each be empty or have the rank {adapter_rank} of
      the scales.

draw:
  bits:
    among: (2, 4, 8)
  lora_bits:
    among: (2, 4, 8)
  block_size:
    among: (16, 32)
  lora_block_size:
    among: (16, 32)
  scales:
    shapes: ((N, blocks),)
  down_rows: {is: adapter_rank}
  stated_up_blocks: {is: up_blocks}

examples:
  - title: An adapter of rank 8
    attributes: {K: 64, N: 16}
    inputs:
      X: {type: float, shape: [B, S, 64]}
      W: {type: uint8, shape: [16, 2, 16]}
      scales: {type: float, shape: [16, 2]}
      lora_A: {type: uint8, shape: [8, 2, 32]}
      lora_A_scales: {type: float, shape: [8, 2]}
      lora_B: {type: uint8, shape: [16, 1, 32]}
      lora_B_scales: {type: float, shape: [16, 1]}
    outputs:
      Y: {type: float, shape: [B, S, 16]}
  - title: Three bits
    attributes: {K: 64, N: 16, bits: 3}
    inputs:
      X: {type: float, shape: [B, S, 64]}
      W: {type: uint8, shape: [16, 2, 12]}
      scales: {type: float, shape: [16, 2]}
      lora_A: {type: uint8, shape: [8, 2, 32]}
      lora_A_scales: {type: float, shape: [8, 2]}
      lora_B: {type: uint8, shape: [16, 1, 32]}
      lora_B_scales: {type: float, shape: [16, 1]}
    breaks: code-width
  - title: Blocks of 48
    attributes: {K: 64, N: 16, block_size: 48}
    inputs:
      X: {type: float, shape: [B, S, 64]}
      W: {type: uint8, shape: [16, 2, 24]}
      scales: {type: float, shape: [16, 2]}
      lora_A: {type: uint8, shape: [8, 2, 32]}
      lora_A_scales: {type: float, shape: [8, 2]}
      lora_B: {type: uint8, shape: [16, 1, 32]}
      lora_B_scales: {type: float, shape: [16, 1]}
    breaks: block-size
  - title: One scale for each row
    attributes: {K: 64, N: 16}
    inputs:
      X: {type: float, shape: [B, S, 64]}
      W: {type: uint8, shape: [16, 2, 16]}
      scales: {type: float, shape: [16]}
      lora_A: {type: uint8, shape: [8, 2, 32]}
      lora_A_scales: {type: float, shape: [8, 2]}
      lora_B: {type: uint8, shape: [16, 1, 32]}
      lora_B_scales: {type: float, shape: [16, 1]}
    breaks: scale-count
  - title: Codes of another rank than their scales
    attributes: {K: 64, N: 16}
    inputs:
      X: {type: float, shape: [B, S, 64]}
      W: {type: uint8, shape: [16, 2, 16]}
      scales: {type: float, shape: [16, 2]}
      lora_A: {type: uint8, shape: [4, 2, 32]}
      lora_A_scales: {type: float, shape: [8, 2]}
      lora_B: {type: uint8, shape: [16, 1, 32]}
      lora_B_scales: {type: float, shape: [16, 1]}
    breaks: adapter-rank

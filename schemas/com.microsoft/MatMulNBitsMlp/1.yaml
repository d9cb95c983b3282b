use:
  - experts_nbits_projections:
      projections: ((gate_B, gate_scales, N), (up_B, up_scales, N))
category: quantization
summary: Computes the gated hidden layer of a feed-forward block from two quantized matrices.
description: |
  The input $x$ is `A`, plus `skip` if there is one. With `norm_scale`, it is then divided by its root mean
  square and scaled. The result is

  $$y = f(G x + b_G) \cdot (U x + b_U)$$

  The matrices are stored as in MatMulNBits, without zero points.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T1: [bfloat16, float, float16]
  T2: [uint8]

inputs:
  - name: norm_scale
    type: T1
    optional: true
    shape: (K,)
    description: The factors of the normalization. Without them, nothing is normalized.
  - name: gate_B
    type: T2
    description: The codes of $G$, by output feature, block and byte.
  - name: gate_scales
    type: T1
    description: The scales of $G$, by output feature and block.
  - name: gate_bias
    type: T1
    optional: true
    shape: (N,)
    description: The bias $b_G$. Without it, 0.
  - name: up_B
    type: T2
    description: The codes of $U$, by output feature, block and byte.
  - name: up_scales
    type: T1
    description: The scales of $U$, by output feature and block.
  - name: up_bias
    type: T1
    optional: true
    shape: (N,)
    description: The bias $b_U$. Without it, 0.

outputs:
  - name: Y
    type: T1
    shape: (*lead, N)
    description: The values $y$, with `N` features on the last axis.
  - name: input_skip_bias_sum

attributes:
  activation:
    type: string
    required: true
    description: The name of the function $f$, such as `silu`.
  epsilon:
    type: float
    default: 1.0e-5
    description: What the normalization adds to the mean square.
  N:
    type: int
    required: true
    min: 1
    description: The number of output features.

draw:
  N: {max: 5}
  activation:
    among: ("silu",)
  skip:
    shapes: (A.shape,)
  gate_B:
    shapes: ((N, blocks, row_bytes // blocks),)
  up_B:
    shapes: ((N, blocks, row_bytes // blocks),)
  gate_scales:
    shapes: ((N, blocks),)
  up_scales:
    shapes: ((N, blocks),)

examples:
  - title: 64 features to 256
    attributes: {K: 64, N: 256, block_size: 32, activation: silu}
    inputs:
      A: {type: float, shape: [B, S, 64]}
      norm_scale: {type: float, shape: [64]}
      gate_B: {type: uint8, shape: [256, 2, 16]}
      gate_scales: {type: float, shape: [256, 2]}
      up_B: {type: uint8, shape: [256, 2, 16]}
      up_scales: {type: float, shape: [256, 2]}
    outputs:
      Y: {type: float, shape: [B, S, 256]}
  - title: Codes of 8 bits where 4 are stated
    attributes: {K: 64, N: 256, block_size: 32, activation: silu}
    inputs:
      A: {type: float, shape: [B, S, 64]}
      norm_scale: {type: float, shape: [64]}
      gate_B: {type: uint8, shape: [256, 2, 16]}
      gate_scales: {type: float, shape: [256, 2]}
      up_B: {type: uint8, shape: [256, 2, 32]}
      up_scales: {type: float, shape: [256, 2]}
    breaks: code-count
  - title: One scale for each row
    attributes: {K: 64, N: 256, block_size: 32, activation: silu}
    inputs:
      A: {type: float, shape: [B, S, 64]}
      norm_scale: {type: float, shape: [64]}
      gate_B: {type: uint8, shape: [256, 2, 16]}
      gate_scales: {type: float, shape: [256, 2]}
      up_B: {type: uint8, shape: [256, 2, 16]}
      up_scales: {type: float, shape: [256]}
    breaks: scale-count
  - title: A sum without a residual
    attributes: {K: 64, N: 256, block_size: 32, activation: silu}
    inputs:
      A: {type: float, shape: [B, S, 64]}
      norm_scale: {type: float, shape: [64]}
      gate_B: {type: uint8, shape: [256, 2, 16]}
      gate_scales: {type: float, shape: [256, 2]}
      up_B: {type: uint8, shape: [256, 2, 16]}
      up_scales: {type: float, shape: [256, 2]}
    outputs:
      Y: {type: float, shape: [B, S, 256]}
      input_skip_bias_sum: {type: float, shape: [B, S, 64]}
    breaks: residual-sum

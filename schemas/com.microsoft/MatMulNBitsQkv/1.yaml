use:
  - experts_nbits_projections:
      projections: ((q_B, q_scales, Nq), (k_B, k_scales, Nkv), (v_B, v_scales, Nkv))
category: quantization
summary: Normalizes its input, and projects it to queries, keys and values with quantized matrices.
description: |
  `A`, plus `skip` if there is one, is divided by its root mean square and scaled, which gives $x$. The
  results are

  $$q = W_Q x + b_Q \qquad k = W_K x + b_K \qquad v = W_V x + b_V$$

  The matrices are stored as in MatMulNBits, without zero points.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T1: [bfloat16, float, float16]
  T2: [uint8]

inputs:
  - name: norm_scale
    type: T1
    shape: (K,)
    description: The factors of the normalization.
  - name: q_B
    type: T2
    description: The codes of $W_Q$, by output feature, block and byte.
  - name: q_scales
    type: T1
    description: The scales of $W_Q$, by output feature and block.
  - name: q_bias
    type: T1
    optional: true
    shape: (Nq,)
    description: The bias $b_Q$. Without it, 0.
  - name: k_B
    type: T2
    description: The codes of $W_K$.
  - name: k_scales
    type: T1
    description: The scales of $W_K$.
  - name: k_bias
    type: T1
    optional: true
    shape: (Nkv,)
    description: The bias $b_K$. Without it, 0.
  - name: v_B
    type: T2
    description: The codes of $W_V$.
  - name: v_scales
    type: T1
    description: The scales of $W_V$.
  - name: v_bias
    type: T1
    optional: true
    shape: (Nkv,)
    description: The bias $b_V$. Without it, 0.

outputs:
  - name: Q
    type: T1
    shape: (*lead, Nq)
    description: The queries $q$.
  - name: K
    type: T1
    shape: (*lead, Nkv)
    description: The keys $k$.
  - name: V
    type: T1
    shape: (*lead, Nkv)
    description: The values $v$.
  - name: input_skip_bias_sum

attributes:
  epsilon:
    type: float
    default: 1.0e-6
    description: What the normalization adds to the mean square.
  Nkv:
    type: int
    required: true
    min: 1
    description: The number of key features, and of value features.
  Nq:
    type: int
    required: true
    min: 1
    description: The number of query features.

draw:
  Nq: {max: 5}
  Nkv: {max: 5}
  skip:
    shapes: (A.shape,)
  q_B:
    shapes: ((Nq, blocks, row_bytes // blocks),)
  k_B:
    shapes: ((Nkv, blocks, row_bytes // blocks),)
  v_B:
    shapes: ((Nkv, blocks, row_bytes // blocks),)
  q_scales:
    shapes: ((Nq, blocks),)
  k_scales:
    shapes: ((Nkv, blocks),)
  v_scales:
    shapes: ((Nkv, blocks),)

examples:
  - title: Fewer keys than queries
    attributes: {K: 64, Nq: 64, Nkv: 16, block_size: 32}
    inputs:
      A: {type: float, shape: [B, S, 64]}
      norm_scale: {type: float, shape: [64]}
      q_B: {type: uint8, shape: [64, 2, 16]}
      q_scales: {type: float, shape: [64, 2]}
      k_B: {type: uint8, shape: [16, 2, 16]}
      k_scales: {type: float, shape: [16, 2]}
      v_B: {type: uint8, shape: [16, 2, 16]}
      v_scales: {type: float, shape: [16, 2]}
    outputs:
      Q: {type: float, shape: [B, S, 64]}
      K: {type: float, shape: [B, S, 16]}
      V: {type: float, shape: [B, S, 16]}
  - title: The keys have the rows of the queries
    attributes: {K: 64, Nq: 64, Nkv: 16, block_size: 32}
    inputs:
      A: {type: float, shape: [B, S, 64]}
      norm_scale: {type: float, shape: [64]}
      q_B: {type: uint8, shape: [64, 2, 16]}
      q_scales: {type: float, shape: [64, 2]}
      k_B: {type: uint8, shape: [64, 2, 16]}
      k_scales: {type: float, shape: [16, 2]}
      v_B: {type: uint8, shape: [16, 2, 16]}
      v_scales: {type: float, shape: [16, 2]}
    breaks: code-count

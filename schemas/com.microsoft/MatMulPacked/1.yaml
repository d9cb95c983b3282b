use: [experts_block_formats, experts_packed_rows]
category: quantization
summary: Multiplies by a matrix that is stored in quantized blocks.
description: |
  The rows of `B` are decoded to a matrix $W$ in the type of `A`. The result is

  $$Y = f(s \, A W^T)$$

  Sums are taken in 32 bits, and rounded to the type of `A` before $f$ applies.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T1: [bfloat16, float16]
  T2: [uint8]
  Tscale: [float]

inputs:
  - name: A
    type: T1
    shape: (*lead, K)
    description: The values $A$, with `K` on the last axis.
  - name: B
    type: T2
    shape: (N, row_bytes)
    description: The blocks of $W$, by row and byte.
  - name: global_scale
    type: Tscale
    optional: true
    description: The single factor $s$, for NVFP4. Without it, 1.

outputs:
  - name: Y
    type: T1
    shape: (*lead, N)
    description: The values $Y$, with `N` on the last axis.

attributes:
  activation_type:
    type: string
    default: none
    description: The function $f$.
    values:
      none: The identity.
      relu2: $\max(z, 0)^2$.
      relu_squared: Another name for `relu2`.
      silu: $z$ times its sigmoid.
  N:
    type: int
    required: true
    min: 1
    description: The number of rows of $W$.
  packed_type:
    values:
      40: NVFP4, 64 values in 36 bytes.

draw:
  N: {max: 4}
  B: {min: 0, max: 59}

examples:
  - title: Weights in Q8_0
    attributes: {K: 64, N: 16, packed_type: 8}
    inputs:
      A: {type: float16, shape: [M, S, 64]}
      B: {type: uint8, shape: [16, 68]}
    outputs:
      Y: {type: float16, shape: [M, S, 16]}
  - title: The bytes are those of another format
    attributes: {K: 64, N: 16, packed_type: 2}
    inputs:
      A: {type: float16, shape: [M, S, 64]}
      B: {type: uint8, shape: [16, 68]}
    breaks: dim-mismatch

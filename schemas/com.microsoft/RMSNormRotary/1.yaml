category: normalization
summary: Divides each head by its root mean square, then rotates it by the token's position.
description: |
  Of each head, $W$ neighbouring features are kept. They become

  $$n_i = \gamma_i \, \frac{x_i}{\sqrt{\frac{1}{W} \sum_j x_j^2 + \epsilon}}$$

  Then `rotary_embedding_dim` of them are rotated in pairs, as RotaryEmbedding does without interleaving.

  If the input, the output and the tables are all `bfloat16`, $n$ is rounded to that type before the
  rotation. Otherwise it stays in 32 bits, and `prefill_numerics` and `use_fp32_arithmetic` have no effect.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]
  TCos: [bfloat16, float]
  TOut: [bfloat16, float16]
  F: [float]
  I: [int64]
  TI: [int32]

inputs:
  - name: X
    type: T
    shape: (batch, steps, heads, stride)
    description: The values, by batch, step, head and feature.
  - name: scale
    type: F
    shape: (width,)
    description: The $W$ factors $\gamma$.
  - name: position_ids
    type: I
    description: The position of each token by batch and step, or only the first position.
  - name: cosine
    type: TCos
    shape: (positions, rotary_embedding_dim // 2)
    description: The cosines, by position and pair.
  - name: sine
    type: TCos
    shape: (positions, rotary_embedding_dim // 2)
    description: The sines, in the shape of `cosine`.
  - name: prefill_numerics
    type: TI
    optional: true
    description: >-
      If 1, the normalization multiplies by a reciprocal and the rotation works in `bfloat16`. If 0, it
      divides, and `use_fp32_arithmetic` decides.

outputs:
  - name: Y
    type: TOut
    dtype: FLOAT16 if output_fp16 else BFLOAT16
    shape: (*tokens, heads * width)
    description: The rotated heads, side by side on the last axis.
  - name: normalized_fp32
    type: F
    optional: true
    shape: (batch, steps, heads, width)
    description: The values $n$, by batch, step, head and feature.

attributes:
  epsilon:
    type: float
    default: 1.0e-6
    min: 0
    description: The number $\epsilon$, which keeps the divisor away from zero.
  flatten_batch:
    type: int
    default: 0
    min: 0
    max: 1
    description: Whether `Y` holds all tokens as one sequence, in a batch of 1.
  input_start:
    type: int
    default: 0
    min: 0
    description: The first feature that is kept.
  input_width:
    type: int
    default: 0
    min: 0
    description: The number $W$ of features that are kept, or 0 for all.
  output_fp16:
    type: int
    default: 0
    min: 0
    max: 1
    description: Whether `Y` is `float16` rather than `bfloat16`.
  rotary_embedding_dim:
    type: int
    required: true
    min: 2
    description: How many features of a head are rotated.
  use_fp32_arithmetic:
    type: int
    default: 1
    min: 0
    max: 1
    description: Whether the rotation works in 32 bits rather than in `bfloat16`.

let:
  width: input_width if input_width else stride
  tokens: (1, batch * steps) if flatten_batch else (batch, steps)

require:
  kept-features:
    that: input_start + width <= stride
    message: A head has {stride} features, too few to keep {width} from position {input_start} on.
  rotated-features:
    that: rotary_embedding_dim % 2 == 0 and rotary_embedding_dim <= width
    message: rotary_embedding_dim is {rotary_embedding_dim}, but must be even and at most {width}.

draw:
  position_ids:
    shapes: ((batch, steps),)
    min: 0
    max: positions - 1

examples:
  - title: The first half of each head
    attributes: {rotary_embedding_dim: 32, input_width: 64}
    inputs:
      X: {type: bfloat16, shape: [N, S, 8, 128]}
      scale: {type: float, shape: [64]}
      position_ids: {type: int64, shape: [N, S]}
      cosine: {type: float, shape: [4096, 16]}
      sine: {type: float, shape: [4096, 16]}
    outputs:
      Y: {type: bfloat16, shape: [N, S, 512]}
      normalized_fp32: {type: float, shape: [N, S, 8, 64]}
  - title: The kept features run past the head
    attributes: {rotary_embedding_dim: 32, input_width: 64, input_start: 96}
    inputs:
      X: {type: bfloat16, shape: [N, S, 8, 128]}
      scale: {type: float, shape: [64]}
      position_ids: {type: int64, shape: [N, S]}
      cosine: {type: float, shape: [4096, 16]}
      sine: {type: float, shape: [4096, 16]}
    breaks: kept-features
  - title: An odd number of features has no pairs
    attributes: {rotary_embedding_dim: 33, input_width: 64}
    inputs:
      X: {type: bfloat16, shape: [N, S, 8, 128]}
      scale: {type: float, shape: [64]}
      position_ids: {type: int64, shape: [N, S]}
      cosine: {type: float, shape: [4096, 16]}
      sine: {type: float, shape: [4096, 16]}
    breaks: rotated-features

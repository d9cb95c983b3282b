use:
  - ordered_attention: {width: width}
category: attention
summary: Self-attention within a sliding window, with a few global tokens, on 8-bit codes.
description: |
  This is LongformerAttention with quantized projections. A token sees the `window` tokens on each side of
  it, and all global tokens. A global token sees every token, through a projection of its own. A tensor of
  codes stands for itself times its scale.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  Q: [int8]
  S: [float]
  G: [int32]
  F: [float16]

inputs:
  - name: input
    type: Q
    shape: (batch, steps, width)
    description: The codes of the tokens, by batch, step and feature.
  - name: scale_input
    type: S
    description: The scale of `input`.
  - name: weight
    type: Q
    shape: (width, 3 * width)
    description: The codes of the matrix that gives queries, keys and values side by side.
  - name: scale_weight
    type: S
    description: The scale of `weight`.
  - name: bias
    type: S
    shape: (3 * width,)
    description: The bias of that projection, which is not quantized.
  - name: scale_bias
    type: S
    description: Not used.
  - name: scale_qkv_gemm
    type: S
    description: The scale of that projection's result.
  - name: mask
    type: F
    shape: (batch, steps)
    description: The mask of the keys, by batch and step.
  - name: global_weight
    type: Q
    shape: (width, 3 * width)
    description: The codes of the matrix for global tokens, in the shape of `weight`.
  - name: scale_global_weight
    type: S
    description: The scale of `global_weight`.
  - name: global_bias
    type: S
    shape: (3 * width,)
    description: The bias of the global projection.
  - name: scale_global_gemm
    type: S
    description: The scale of the global projection's result.
  - name: global
    type: G
    shape: (batch, steps)
    description: 1 for each global token and 0 for the others, by batch and step.
  - name: scale_output
    type: S
    description: The scale of `output`.

outputs:
  - name: output
    type: Q
    shape: (batch, steps, width)
    description: The codes of the result, in the shape of `input`.

attributes:
  order_global_weight:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `global_weight` in memory.
  window:
    type: int
    required: true
    min: 1
    description: How many tokens are visible on each side.

draw:
  window: {max: 3}
  steps:
    is: max(ceil_div(steps, 2 * window), 1) * 2 * window
  mask:
    among: (0, -10000)
  global: {min: 0, max: 1}
  scale_input:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_weight:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_bias:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_qkv_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_global_weight:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_global_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_output:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: Four heads
    attributes:
      num_heads: 4
      window: 16
      order_input: 1
      order_weight: 0
      order_global_weight: 0
      order_output: 1
    inputs:
      input: {type: int8, shape: [N, S, 64]}
      scale_input: {type: float, shape: []}
      weight: {type: int8, shape: [64, 192]}
      scale_weight: {type: float, shape: []}
      bias: {type: float, shape: [192]}
      scale_bias: {type: float, shape: []}
      scale_qkv_gemm: {type: float, shape: []}
      mask: {type: float16, shape: [N, S]}
      global_weight: {type: int8, shape: [64, 192]}
      scale_global_weight: {type: float, shape: []}
      global_bias: {type: float, shape: [192]}
      scale_global_gemm: {type: float, shape: []}
      global: {type: int32, shape: [N, S]}
      scale_output: {type: float, shape: []}
    outputs:
      output: {type: int8, shape: [N, S, 64]}
  - title: The features do not divide into heads
    attributes:
      num_heads: 5
      window: 16
      order_input: 1
      order_weight: 0
      order_global_weight: 0
      order_output: 1
    inputs:
      input: {type: int8, shape: [N, S, 64]}
      scale_input: {type: float, shape: []}
      weight: {type: int8, shape: [64, 192]}
      scale_weight: {type: float, shape: []}
      bias: {type: float, shape: [192]}
      scale_bias: {type: float, shape: []}
      scale_qkv_gemm: {type: float, shape: []}
      mask: {type: float16, shape: [N, S]}
      global_weight: {type: int8, shape: [64, 192]}
      scale_global_weight: {type: float, shape: []}
      global_bias: {type: float, shape: [192]}
      scale_global_gemm: {type: float, shape: []}
      global: {type: int32, shape: [N, S]}
      scale_output: {type: float, shape: []}
    breaks: whole-heads

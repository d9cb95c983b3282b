use:
  - ordered_attention: {width: width}
category: attention
summary: Self-attention with its three projections, on 8-bit codes throughout.
description: |
  The input is projected to queries, keys and values. Each head, of $d$ features, then computes

  $$Y = \operatorname{softmax}\left(Q K^T / \sqrt{d}\right) V$$

  A tensor of codes stands for itself times its scale. The projections, the scores, the softmax and the
  result are each quantized again, with a scale of their own. onnxruntime takes the weights by columns and
  the rest by rows, and does not use `past` or `attention_bias`.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  Q: [int8]
  S: [float]
  G: [int32]

inputs:
  - name: input
    type: Q
    shape: (batch, steps, features)
    description: The codes of the tokens, by batch, step and feature.
  - name: scale_input
    type: S
    description: The single scale of `input`.
  - name: scale_Q_gemm
    type: S
    description: The single scale of the queries.
  - name: scale_K_gemm
    type: S
    description: The single scale of the keys.
  - name: scale_V_gemm
    type: S
    description: The single scale of the values.
  - name: Q_weight
    type: Q
    shape: (features, key_width)
    description: The codes of the matrix that gives the queries, with a row for each input feature.
  - name: K_weight
    type: Q
    shape: (features, key_width)
    description: The same for the keys.
  - name: V_weight
    type: Q
    shape: (features, width)
    description: The same for the values.
  - name: scale_Q_weight
    type: S
    description: >-
      The scale of `Q_weight`: a single one, or one for each column.
  - name: scale_K_weight
    type: S
    description: The same for `K_weight`.
  - name: scale_V_weight
    type: S
    description: The same for `V_weight`.
  - name: Q_bias
    type: S
    shape: (key_width,)
    description: The bias of the queries, which is not quantized.
  - name: K_bias
    type: S
    shape: (key_width,)
    description: The bias of the keys.
  - name: V_bias
    type: S
    shape: (width,)
    description: The bias of the values.
  - name: scale_QKT_gemm
    type: S
    optional: true
    description: The single scale of the scores $Q K^T$.
  - name: scale_QKT_softmax
    type: S
    optional: true
    description: The single scale of the softmax.
  - name: scale_values_gemm
    type: S
    description: The single scale of `output`.
  - name: mask_index
    type: G
    optional: true
    description: Which keys are visible, in one of the forms of this domain's Attention.
  - name: past
    type: Q
    optional: true
    description: Earlier keys and values, stacked, each by batch, head, step and feature.
  - name: attention_bias
    type: S
    optional: true
    description: What to add to the scores, by batch, head, query and key.

outputs:
  - name: output
    type: Q
    shape: (batch, steps, width)
    description: The codes of the result, with the heads side by side.

attributes:
  qkv_hidden_sizes:
    type: ints
    description: The numbers of query, key and value features.
  unidirectional:
    type: int
    default: 0
    flag: true
    description: If 1, a token sees no later token.

let:
  weight_scales: ((scale_Q_weight, key_width), (scale_K_weight, key_width), (scale_V_weight, width))

require:
  stated-widths:
    that: qkv_hidden_sizes is None or qkv_hidden_sizes == (key_width, key_width, width)
    message: >-
      qkv_hidden_sizes is {qkv_hidden_sizes}, but the weights have {(key_width, key_width, width)} columns.
  column-scales:
    that: all(each.size in (1, columns) for each, columns in weight_scales)
    message: Each matrix of weights needs one scale, or one for each of its columns.

draw:
  scale_input:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_Q_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_K_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_V_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_Q_weight:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_K_weight:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_V_weight:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_QKT_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_QKT_softmax:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scale_values_gemm:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: Four heads
    attributes:
      num_heads: 4
      order_input: 1
      order_weight: 0
      order_output: 1
      qkv_hidden_sizes: [64, 64, 64]
    inputs:
      input: {type: int8, shape: [N, S, 32]}
      scale_input: {type: float, shape: []}
      scale_Q_gemm: {type: float, shape: []}
      scale_K_gemm: {type: float, shape: []}
      scale_V_gemm: {type: float, shape: []}
      Q_weight: {type: int8, shape: [32, 64]}
      K_weight: {type: int8, shape: [32, 64]}
      V_weight: {type: int8, shape: [32, 64]}
      scale_Q_weight: {type: float, shape: []}
      scale_K_weight: {type: float, shape: []}
      scale_V_weight: {type: float, shape: []}
      Q_bias: {type: float, shape: [64]}
      K_bias: {type: float, shape: [64]}
      V_bias: {type: float, shape: [64]}
      scale_QKT_gemm: {type: float, shape: []}
      scale_QKT_softmax: {type: float, shape: []}
      scale_values_gemm: {type: float, shape: []}
    outputs:
      output: {type: int8, shape: [N, S, 64]}
  - title: The stated widths are not those of the weights
    attributes:
      num_heads: 4
      order_input: 1
      order_weight: 0
      order_output: 1
      qkv_hidden_sizes: [32, 32, 32]
    inputs:
      input: {type: int8, shape: [N, S, 32]}
      scale_input: {type: float, shape: []}
      scale_Q_gemm: {type: float, shape: []}
      scale_K_gemm: {type: float, shape: []}
      scale_V_gemm: {type: float, shape: []}
      Q_weight: {type: int8, shape: [32, 64]}
      K_weight: {type: int8, shape: [32, 64]}
      V_weight: {type: int8, shape: [32, 64]}
      scale_Q_weight: {type: float, shape: []}
      scale_K_weight: {type: float, shape: []}
      scale_V_weight: {type: float, shape: []}
      Q_bias: {type: float, shape: [64]}
      K_bias: {type: float, shape: [64]}
      V_bias: {type: float, shape: [64]}
      scale_QKT_gemm: {type: float, shape: []}
      scale_QKT_softmax: {type: float, shape: []}
      scale_values_gemm: {type: float, shape: []}
    breaks: stated-widths
  - title: A scale for each row
    attributes:
      num_heads: 4
      order_input: 1
      order_weight: 0
      order_output: 1
      qkv_hidden_sizes: [64, 64, 64]
    inputs:
      input: {type: int8, shape: [N, S, 32]}
      scale_input: {type: float, shape: []}
      scale_Q_gemm: {type: float, shape: []}
      scale_K_gemm: {type: float, shape: []}
      scale_V_gemm: {type: float, shape: []}
      Q_weight: {type: int8, shape: [32, 64]}
      K_weight: {type: int8, shape: [32, 64]}
      V_weight: {type: int8, shape: [32, 64]}
      scale_Q_weight: {type: float, shape: []}
      scale_K_weight: {type: float, shape: []}
      scale_V_weight: {type: float, shape: [32]}
      Q_bias: {type: float, shape: [64]}
      K_bias: {type: float, shape: [64]}
      V_bias: {type: float, shape: [64]}
      scale_QKT_gemm: {type: float, shape: []}
      scale_QKT_softmax: {type: float, shape: []}
      scale_values_gemm: {type: float, shape: []}
    breaks: column-scales

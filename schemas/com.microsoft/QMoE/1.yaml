use:
  - experts_layer:
      fc1_bits: code_bits[0]
      fc2_bits: code_bits[1]
      fc3_bits: code_bits[2]
category: quantization
summary: A mixture of experts whose weights are quantized.
description: |
  The $k$ experts with the greatest logits contribute to a token, each with a weight $p$ as in MoE:

  $$y = \sum_e p_e \left(W_{2,e} \, f(W_{1,e} \, x + b_{1,e}) + b_{2,e}\right)$$

  Without `router_weights`, onnxruntime's CPU kernel always scales these weights to a sum of 1.

  An integer code $q$ stands for the matrix element $(q - z) \, s$. The codes of a row are packed into
  bytes, lowest bits first. The scale $s$ and the zero point $z$ belong to a row, or to a block of it.
  Without zero points, $z$ is the middle code $2^{b-1}$ for $b$ bits. A floating-point code is only
  multiplied by its scales.

  Codes of 3 bits need an input of 16 bits, interleaved `swiglu`, `weights_prepacked` 0, blocks of 32, 64 or
  128, and $z = 4$.
  The shapes of scales and zero points are checked only for integer codes.

types:
  T: [bfloat16, float, float16]
  T1: [float8e4m3fn, uint8]
  T2: [bfloat16, float, float16, float8e4m3fn, float8e8m0]
  T4: [float]

inputs:
  - name: input
  - name: router_probs
  - name: fc1_experts_weights
    type: T1
    description: The codes of $W_1$, by expert, hidden unit and byte. A fused gate doubles the hidden units.
  - name: fc1_scales
    type: T2
    optional: true
    description: >-
      The scales of $W_1$: by expert and row, and perhaps by block.
  - name: fc1_experts_bias
  - name: fc2_experts_weights
    type: T1
    description: The codes of $W_2$, by expert, feature and byte.
  - name: fc2_scales
    type: T2
    optional: true
    description: The scales of $W_2$, laid out likewise.
  - name: fc2_experts_bias
  - name: fc3_experts_weights
    type: T1
    description: The codes of the matrices that give the values $u$ where they are not fused into $W_1$.
  - name: fc3_scales
    type: T2
    optional: true
    description: The scales of the third matrices, laid out likewise.
  - name: fc3_experts_bias
  - name: fc1_zero_points
    type: T1
    optional: true
    description: >-
      The zero points of $W_1$: as its scales, but packed along the last axis.
  - name: fc2_zero_points
    type: T1
    optional: true
    description: The zero points of $W_2$, laid out likewise.
  - name: fc3_zero_points
    type: T1
    optional: true
    description: The zero points of the third matrices, laid out likewise.
  - name: router_weights
    type: T
    optional: true
    shape: (prod(lead), experts)
    description: The weights $p$, by token and expert. With them, `router_probs` only picks the experts.
  - name: fc1_global_scale
    type: T4
    optional: true
    shape: (experts,)
    description: A further scale for each $W_1$. Floating-point codes need it, except for `fp8` in blocks.
  - name: fc2_global_scale
    type: T4
    optional: true
    shape: (experts,)
    description: A further scale for each $W_2$, needed likewise.
  - name: fc1_act_scale
    type: T4
    optional: true
    description: >-
      The scale of the first layer's 8-bit inputs: one for each expert, or one for all.
  - name: fc2_act_scale
    type: T4
    optional: true
    description: The same for the second layer.
  - name: fc1_act_block_scale
    type: T2
    optional: true
    description: Scales for blocks of the first layer's 8-bit inputs.
  - name: fc2_act_block_scale
    type: T2
    optional: true
    description: The same for the second layer.

attributes:
  accuracy_level:
    type: int
    default: 0
    description: At 4, a CPU may round the inputs of 4-bit matrices in blocks to 8 bits.
  block_size:
    type: int
    computed_default: 0
    min: 0
    description: >-
      How many neighbours in a row share a scale. Without it, or at 0, the whole row does. Blocks of `fp8`
      are squares with this side.
  expert_weight_bits:
    type: int
    default: 4
    description: >-
      The width $b$ of a code: 2, 3, 4 or 8.
  fc1_expert_weight_bits:
    type: int
    description: The width of a code of $W_1$, if it differs from `expert_weight_bits`.
  fc2_expert_weight_bits:
    type: int
    description: The same for $W_2$.
  fc3_expert_weight_bits:
    type: int
    description: The same for the third matrices.
  quant_type:
    type: string
    default: int
    description: >-
      The kind of code. `int` is an unsigned integer, and `fp8` is `float8e4m3fn`. `fp4` is E2M1 with a
      `float8e8m0` scale for every 32, and `wfp4afp8` is that with 8-bit inputs. `nvfp4` is E2M1 with a
      `float8e4m3fn` scale for every 16.
  weights_prepacked:
    type: int
    default: -1
    min: -1
    max: 1
    description: >-
      The order of the codes in memory. For integers, 0 is the plain one, and the others are a runtime's
      own. For `nvfp4`, 1 packs along the input features, and the others along the output features.

let:
  stated_bits: >-
    (default(each, expert_weight_bits) for each in (fc1_expert_weight_bits, fc2_expert_weight_bits,
    fc3_expert_weight_bits))
  code_bits: >-
    (8, 8, 8) if fc1_experts_weights.dtype == FLOAT8E4M3FN else (each if each in (2, 3, 4, 8) else unknown
    for each in stated_bits)
  has_integers: quant_type == "int"
  scales: (fc1_scales, fc2_scales, fc3_scales)
  zero_points: (fc1_zero_points, fc2_zero_points, fc3_zero_points)
  rows: (first_units, width, units)
  blocks: (ceil_div(length, block_size) if block_size else 1 for length in (width, units, width))
  scale_layouts: (((experts, rows[i]), (experts, rows[i], blocks[i])) for i in range(3))
  zero_point_layouts: >-
    (((experts, ceil_div(rows[i] * code_bits[i], 8)), (experts, rows[i], ceil_div(blocks[i] * code_bits[i],
    8))) for i in range(3))

require:
  code-width:
    that: all(each in (2, 3, 4, 8) for each in stated_bits)
    message: The codes of the three layers have {stated_bits} bits, but each must have 2, 3, 4 or 8.
  three-bit-form:
    that: >-
      3 not in stated_bits or has_integers and weights_prepacked == 0 and input.dtype != FLOAT
      and activation_type == "swiglu" and swiglu_fusion == 1 and block_size in (32, 64, 128)
    message: >-
      Codes of 3 bits need an input of float16 or bfloat16, integer codes with weights_prepacked=0, swiglu
      with swiglu_fusion=1, and a block_size of 32, 64 or 128.
  fused-bits:
    that: not is_fused or stated_bits[0] == stated_bits[2]
    message: >-
      Fused gates and values share one matrix, so their codes cannot have {stated_bits[0]} and
      {stated_bits[2]} bits.
    hint: set fc3_expert_weight_bits to the same as fc1_expert_weight_bits.
  block-size:
    that: not has_integers or not block_size or block_size in (2 ** power for power in range(4, 32))
    message: block_size is {block_size}, but must be a power of two from 16 on.
  missing-scales:
    that: not has_integers or (fc1_scales is not None and fc2_scales is not None)
    message: Integer codes need fc1_scales and fc2_scales.
  scale-shapes:
    that: >-
      not has_integers or all(each is None or each.shape in layouts for each, layouts in zip(scales,
      scale_layouts))
    message: >-
      The scales do not fit the three layers, which have {rows} rows of {blocks} blocks for each of
      {experts} experts.
  zero-point-shapes:
    that: >-
      not has_integers or all(each is None or each.shape in layouts for each, layouts in zip(zero_points,
      zero_point_layouts))
    message: >-
      The zero points do not fit the three layers, which have {rows} rows of {blocks} blocks, packed at
      {code_bits} bits.

draw:
  quant_type:
    among: ("int",)
  expert_weight_bits:
    among: (4, 8)
  fc1_scales:
    among: (0.125, 0.25)
  fc2_scales:
    among: (0.125, 0.25)

examples:
  - title: One expert, with codes around 128
    attributes: {expert_weight_bits: 8, activation_type: swiglu, swiglu_fusion: 1}
    inputs:
      input: {type: float, data: [[1]]}
      router_probs: {type: float, data: [[0]]}
      fc1_experts_weights: {type: uint8, data: [[[129], [132]]]}
      fc1_scales: {type: float, data: [[1, 0.5]]}
      fc2_experts_weights: {type: uint8, data: [[[126]]]}
      fc2_scales: {type: float, data: [[1]]}
    outputs:
      output: {type: float, data: [[-2.92423]]}
  - title: Four bits, in blocks of 32
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 32}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
      fc2_scales: {type: float, shape: [8, 64, 8]}
    outputs:
      output: {type: float, shape: [T, 64]}
  - title: Five bits
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 32, expert_weight_bits: 5}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
      fc2_scales: {type: float, shape: [8, 64, 8]}
    breaks: code-width
  - title: Three bits in a runtime's own order
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 32, expert_weight_bits: 3}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float16, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 24]}
      fc1_scales: {type: float16, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 96]}
      fc2_scales: {type: float16, shape: [8, 64, 8]}
    breaks: three-bit-form
  - title: Fused codes of two widths
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 32, fc3_expert_weight_bits: 8}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
      fc2_scales: {type: float, shape: [8, 64, 8]}
    breaks: fused-bits
  - title: Blocks of 33
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 33}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
      fc2_scales: {type: float, shape: [8, 64, 8]}
    breaks: block-size
  - title: Codes without scales
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 32}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
    breaks: missing-scales
  - title: Scales for another block size
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 16}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
      fc2_scales: {type: float, shape: [8, 64, 8]}
    breaks: scale-shapes
  - title: Zero points that are not packed
    attributes: {k: 2, activation_type: swiglu, swiglu_fusion: 1, block_size: 32}
    inputs:
      input: {type: float, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      fc1_experts_weights: {type: uint8, shape: [8, 512, 32]}
      fc1_scales: {type: float, shape: [8, 512, 2]}
      fc2_experts_weights: {type: uint8, shape: [8, 64, 128]}
      fc2_scales: {type: float, shape: [8, 64, 8]}
      fc1_zero_points: {type: uint8, shape: [8, 512, 2]}
    breaks: zero-point-shapes

use:
  - attention_projected:
      matrix: weight
      sizes: repeat(columns // 3, 3)
      is_quantized: true
      scales: (input_scale, weight_scale)
      zero_points: (input_zero_point, weight_zero_point)
      score_bias: None
      filled: unknown
summary: Self-attention whose projection multiplies 8-bit integers.
description: |
  The tokens $X$ and the weights $W$ are quantized, with the scales $s_X$, $s_W$ and the zero points $z_X$,
  $z_W$. Their product is exact, and is then scaled:

  $$(Q \mid K \mid V) = s_X s_W \, (X - z_X)(W - z_W) + b$$

  The rest is in floating point, as in this domain's `Attention`. Every head computes

  $$Y = \operatorname{softmax}(s \, Q K^T + M) \, V$$

  where $M$ is `mask_filter_value` for a masked key, and otherwise 0.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [float, float16]
  T4: [int32]

inputs:
  - name: input
    type: T1
  - name: weight
    type: T2
    shape: (features, columns)
    description: The matrix $W$. Queries, keys and values take a third of its columns each.
  - name: bias
    type: T3
  - name: input_scale
    type: T3
    description: The number $s_X$.
  - name: weight_scale
    type: T3
    description: The scale $s_W$, as one number or one for each column.
  - name: mask_index
    type: T4
  - name: input_zero_point
    type: T1
    optional: true
    description: The number $z_X$. Without it, 0.
  - name: weight_zero_point
    type: T2
    optional: true
    description: The zero point $z_W$, as one number or one for each column. Without it, 0.
  - name: past
    type: T3

outputs:
  - name: output
    type: T3
  - name: present
    type: T3

attributes:
  scale:
    computed_default: 1 / sqrt(width)

require:
  input-granularity:
    that: all(each is None or each.shape in ((), (1,)) for each in (input_scale, input_zero_point))
    message: input_scale and input_zero_point must be one number each.
  weight-granularity:
    that: >-
      all(each is None or each.shape in ((), (1,), (columns,)) for each in (weight_scale, weight_zero_point))
    message: weight_scale and weight_zero_point must each be one number, or a list of {columns}.

draw:
  num_heads: {max: 3}
  columns:
    is: max(ceil_div(columns, 3 * num_heads), 1) * 3 * num_heads
  mask_index:
    shapes: ((batch,), (batch, total), (batch, steps, total))
    min: 1 if mask_index.rank == 1 else (1, *repeat(0, total - 1))
    max: total if mask_index.rank == 1 else 1
  input_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  weight_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  input_zero_point:
    shapes: ((),)
  weight_zero_point:
    shapes: ((),)

tolerance: 0.02

examples:
  - title: A causal mean of dequantized tokens
    attributes: {num_heads: 1, unidirectional: 1}
    inputs:
      input: {type: uint8, data: [[[130], [134]]]}
      weight: {type: int8, data: [[0, 0, 4]]}
      bias: {type: float, data: [0, 0, 10]}
      input_scale: {type: float, data: 0.5}
      weight_scale: {type: float, data: 0.25}
      input_zero_point: {type: uint8, data: 128}
    outputs:
      output: {type: float, data: [[[11], [12]]]}
  - title: The input has a scale for each feature
    attributes: {num_heads: 2}
    inputs:
      input: {type: uint8, shape: [N, S, 64]}
      weight: {type: int8, shape: [64, 192]}
      bias: {type: float, shape: [192]}
      input_scale: {type: float, shape: [64]}
      weight_scale: {type: float, shape: []}
    breaks: input-granularity
  - title: The weights have a scale for each row
    attributes: {num_heads: 2}
    inputs:
      input: {type: uint8, shape: [N, S, 64]}
      weight: {type: int8, shape: [64, 192]}
      bias: {type: float, shape: [192]}
      input_scale: {type: float, shape: []}
      weight_scale: {type: float, shape: [64]}
    breaks: weight-granularity

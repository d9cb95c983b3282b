use: attention_embedding
summary: Adds and normalizes embeddings of words, positions and segments that are stored in 8 bits.
description: |
  Each of the three tables, and $\gamma$ and $\beta$, has a scale $s$ and a zero point $z$ of its own. An
  entry $q$ stands for $s \, (q - z)$. For each token, $x$ is the sum of its word's row, its step's row and,
  if there are segments, its segment's row. With the mean $\mu$ and the variance $\sigma^2$ of its features:

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$
experimental: true

types:
  T1: [int32]
  T2: [int8, uint8]
  T: [float]

inputs:
  - name: input_ids
  - name: segment_ids
  - name: word_embedding_quant
    type: T2
    shape: (_, hidden)
    description: The table of words.
  - name: position_embedding_quant
    type: T2
    shape: (positions, hidden)
    description: The table of positions.
  - name: segment_embedding
    type: T2
  - name: gamma_quant
    type: T2
    shape: (hidden,)
    description: The factors $\gamma$.
  - name: beta_quant
    type: T2
    shape: (hidden,)
    description: The shifts $\beta$.
  - name: mask
  - name: word_embedding_scale
    type: T
    description: The scale of the words.
  - name: position_embedding_scale
    type: T
    description: The scale of the positions.
  - name: segment_embedding_scale
    type: T
    optional: true
    description: The scale of the segments.
  - name: gamma_scale
    type: T
    description: The scale of $\gamma$.
  - name: beta_scale
    type: T
    description: The scale of $\beta$.
  - name: word_embedding_zero_point
    type: T2
    description: The zero point of the words.
  - name: position_embedding_zero_point
    type: T2
    description: The zero point of the positions.
  - name: segment_embedding_zero_point
    type: T2
    optional: true
    description: The zero point of the segments.
  - name: gamma_zero_point
    type: T2
    description: The zero point of $\gamma$.
  - name: beta_zero_point
    type: T2
    description: The zero point of $\beta$.

outputs:
  - name: layernorm_out
    type: T
    shape: (batch, steps, hidden)
    description: The values $y$.
  - name: mask_index_out
    type: T1
    shape: (batch,)
    description: The number of ones in each item's mask. Without a mask, zeros.

let:
  segment_inputs: (segment_embedding, segment_embedding_scale, segment_embedding_zero_point)
  scales: (word_embedding_scale, position_embedding_scale, segment_embedding_scale, gamma_scale, beta_scale)
  zero_points: >-
    (word_embedding_zero_point, position_embedding_zero_point, segment_embedding_zero_point, gamma_zero_point,
    beta_zero_point)

require:
  segment-inputs:
    that: all((each is None) == (segment_ids is None) for each in segment_inputs)
    message: segment_ids, the table of segments, its scale and its zero point must be given together.
  granularity:
    that: all(each is None or each.shape in ((), (1,)) for each in (*scales, *zero_points))
    message: Every scale and zero point must be one number.
  position-table:
    that: batch == 0 or steps <= positions
    message: The table has {positions} positions, which is too few for {steps} steps.

function:
  imports: {ai.onnx: 21}
  body: |
    place = Range(const(0), Gather(Shape(input_ids), const(1)), const(1))
    stored = (
        (gamma_quant, gamma_scale, gamma_zero_point),
        (beta_quant, beta_scale, beta_zero_point),
        (Gather(word_embedding_quant, input_ids), word_embedding_scale, word_embedding_zero_point),
        (Gather(position_embedding_quant, place), position_embedding_scale, position_embedding_zero_point),
    )
    gamma, beta, words, placed = (DequantizeLinear(q, s, z) for q, s, z in stored)
    x = Add(words, placed)
    if segment_ids is not None:
        segments = Gather(segment_embedding, segment_ids)
        x = Add(x, DequantizeLinear(segments, segment_embedding_scale, segment_embedding_zero_point))

    features = Cast(Size(gamma), to=FLOAT)
    centered = Sub(x, Div(ReduceSum(x, const((2,))), features))
    variance = Div(ReduceSum(Mul(centered, centered), const((2,))), features)
    layernorm_out = Add(Mul(Div(centered, Sqrt(Add(variance, const(epsilon)))), gamma), beta)

    if mask is None:
        mask_index_out = Expand(const(0, INT32), Gather(Shape(input_ids), const((0,))))
    else:
        mask_index_out = ReduceSum(Cast(Equal(mask, const(1, INT32)), to=INT32), const((1,)), keepdims=0)

draw:
  position_batch: null
  position_ids: null
  input_ids:
    min: 0
    max: word_embedding_quant.shape[0] - 1
  segment_ids:
    min: 0
    max: segment_embedding.shape[0] - 1
  word_embedding_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  position_embedding_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  segment_embedding_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  gamma_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  beta_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  word_embedding_zero_point:
    shapes: ((),)
  position_embedding_zero_point:
    shapes: ((),)
  segment_embedding_zero_point:
    shapes: ((),)
  gamma_zero_point:
    shapes: ((),)
  beta_zero_point:
    shapes: ((),)

examples:
  - title: One word and one step of padding
    inputs:
      input_ids: {type: int32, data: [[1, 0]]}
      word_embedding_quant: {type: uint8, data: [[10, 10], [12, 20]]}
      position_embedding_quant: {type: uint8, data: [[1, 1], [3, 1]]}
      gamma_quant: {type: uint8, data: [2, 4]}
      beta_quant: {type: uint8, data: [0, 1]}
      mask: {type: int32, data: [[1, 0]]}
      word_embedding_scale: {type: float, data: 0.5}
      position_embedding_scale: {type: float, data: 1}
      gamma_scale: {type: float, data: 0.5}
      beta_scale: {type: float, data: 10}
      word_embedding_zero_point: {type: uint8, data: 10}
      position_embedding_zero_point: {type: uint8, data: 0}
      gamma_zero_point: {type: uint8, data: 0}
      beta_zero_point: {type: uint8, data: 0}
    outputs:
      layernorm_out: {type: float, data: [[[-1, 12], [1, 8]]]}
      mask_index_out: {type: int32, data: [1]}
  - title: Segments without their table
    inputs:
      input_ids: {type: int32, shape: [N, S]}
      segment_ids: {type: int32, shape: [N, S]}
      word_embedding_quant: {type: uint8, shape: [1000, 64]}
      position_embedding_quant: {type: uint8, shape: [512, 64]}
      gamma_quant: {type: uint8, shape: [64]}
      beta_quant: {type: uint8, shape: [64]}
      word_embedding_scale: {type: float, shape: []}
      position_embedding_scale: {type: float, shape: []}
      gamma_scale: {type: float, shape: []}
      beta_scale: {type: float, shape: []}
      word_embedding_zero_point: {type: uint8, shape: []}
      position_embedding_zero_point: {type: uint8, shape: []}
      gamma_zero_point: {type: uint8, shape: []}
      beta_zero_point: {type: uint8, shape: []}
    breaks: segment-inputs
  - title: A scale for each word
    inputs:
      input_ids: {type: int32, shape: [N, S]}
      word_embedding_quant: {type: uint8, shape: [1000, 64]}
      position_embedding_quant: {type: uint8, shape: [512, 64]}
      gamma_quant: {type: uint8, shape: [64]}
      beta_quant: {type: uint8, shape: [64]}
      word_embedding_scale: {type: float, shape: [1000]}
      position_embedding_scale: {type: float, shape: []}
      gamma_scale: {type: float, shape: []}
      beta_scale: {type: float, shape: []}
      word_embedding_zero_point: {type: uint8, shape: []}
      position_embedding_zero_point: {type: uint8, shape: []}
      gamma_zero_point: {type: uint8, shape: []}
      beta_zero_point: {type: uint8, shape: []}
    breaks: granularity
  - title: More steps than positions
    inputs:
      input_ids: {type: int32, shape: [1, 600]}
      word_embedding_quant: {type: uint8, shape: [1000, 64]}
      position_embedding_quant: {type: uint8, shape: [512, 64]}
      gamma_quant: {type: uint8, shape: [64]}
      beta_quant: {type: uint8, shape: [64]}
      word_embedding_scale: {type: float, shape: []}
      position_embedding_scale: {type: float, shape: []}
      gamma_scale: {type: float, shape: []}
      beta_scale: {type: float, shape: []}
      word_embedding_zero_point: {type: uint8, shape: []}
      position_embedding_zero_point: {type: uint8, shape: []}
      gamma_zero_point: {type: uint8, shape: []}
      beta_zero_point: {type: uint8, shape: []}
    breaks: position-table

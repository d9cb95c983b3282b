use: attention_embedding
summary: Adds the embeddings of each token's word, position and segment, and normalizes the sum.
description: |
  For each token, $x$ is the sum of one row from each table. With the mean $\mu$ and the variance $\sigma^2$
  of its features:

  $$y = \gamma \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta$$

  The mask plays no part in this. It is only counted, for the `Attention` nodes that follow.

types:
  T1: [int32]
  T: [float, float16]

inputs:
  - name: input_ids
  - name: segment_ids
    description: Each token's row in the table of segments. Without it, row 0.
  - name: word_embedding
    type: T
    shape: (_, hidden)
    description: The table of words.
  - name: position_embedding
    type: T
    shape: (positions, hidden)
    description: The table of positions.
  - name: segment_embedding
    type: T
  - name: gamma
    type: T
    shape: (hidden,)
    description: The factors $\gamma$.
  - name: beta
    type: T
    shape: (hidden,)
    description: The shifts $\beta$.
  - name: mask
  - name: position_ids
    type: T1
    optional: true
    shape: (position_batch, steps)
    description: >-
      Each token's row in the table of positions. All items share them if the first dim is 1. Without it, the
      token's step.

outputs:
  - name: output
    type: T
    shape: (batch, steps, hidden)
    description: The values $y$.
  - name: mask_index
    type: T1
    optional: true
    shape: (batch,)
    description: The number of ones in each item's mask. Without a mask, zeros.
  - name: embedding_sum
    type: T
    optional: true
    shape: (batch, steps, hidden)
    description: The sums $x$.

attributes:
  mask_index_type:
    type: int
    description: 0 tells onnxruntime's shape inference to pass over `mask_index`. It changes no result.

require:
  segment-table:
    that: segment_ids is None or segment_embedding is not None
    message: segment_ids is given without segment_embedding.
  position-items:
    that: position_ids is None or position_batch in (1, batch)
    message: position_ids has {position_batch} rows, but there are {batch} items.
  position-table:
    that: position_ids is not None or batch == 0 or steps <= positions
    message: The table has {positions} positions, which is too few for {steps} steps.
  id-range:
    that: >-
      all(0 <= i < word_embedding.shape[0] for i in input_ids.extremes)
      and (segment_ids is None or segment_embedding is None
        or all(0 <= i < segment_embedding.shape[0] for i in segment_ids.extremes))
      and (position_ids is None or all(0 <= i < positions for i in position_ids.extremes))
      or input_ids.size == 0
    message: An id lies outside its table. None may be negative.

function:
  imports: {ai.onnx: 21}
  body: |
    is_float = surely(word_embedding.dtype == FLOAT)
    place = position_ids
    if position_ids is None:
        place = Range(const(0), Gather(Shape(input_ids), const(1)), const(1))
    words = Gather(word_embedding, input_ids)
    placed = Gather(position_embedding, place)
    x = Add(words, placed) if is_float else Add(Cast(words, to=FLOAT), Cast(placed, to=FLOAT))
    if segment_embedding is not None:
        segments = Gather(segment_embedding, const(0) if segment_ids is None else segment_ids)
        x = Add(x, segments if is_float else Cast(segments, to=FLOAT))
    embedding_sum = x if is_float else like(x, word_embedding)

    features = Cast(Size(gamma), to=FLOAT)
    centered = Sub(x, Div(ReduceSum(x, const((2,))), features))
    variance = Div(ReduceSum(Mul(centered, centered), const((2,))), features)
    standard = Div(centered, Sqrt(Add(variance, const(epsilon))))
    if is_float:
        output = Add(Mul(standard, gamma), beta)
    else:
        output = like(Add(Mul(standard, Cast(gamma, to=FLOAT)), Cast(beta, to=FLOAT)), word_embedding)

    if mask is None:
        mask_index = Expand(const(0, INT32), Gather(Shape(input_ids), const((0,))))
    else:
        mask_index = ReduceSum(Cast(Equal(mask, const(1, INT32)), to=INT32), const((1,)), keepdims=0)

draw:
  input_ids:
    min: 0
    max: word_embedding.shape[0] - 1
  segment_ids:
    min: 0
    max: segment_embedding.shape[0] - 1
  mask_index_type:
    among: (0, 1)

examples:
  - title: One word and one step of padding
    inputs:
      input_ids: {type: int32, data: [[1, 0]]}
      word_embedding: {type: float, data: [[0, 0], [1, 5]]}
      position_embedding: {type: float, data: [[1, 1], [3, 1]]}
      gamma: {type: float, data: [1, 2]}
      beta: {type: float, data: [0, 10]}
      mask: {type: int32, data: [[1, 0]]}
    outputs:
      output: {type: float, data: [[[-1, 12], [1, 8]]]}
      mask_index: {type: int32, data: [1]}
      embedding_sum: {type: float, data: [[[2, 6], [3, 1]]]}
  - title: Segments without their table
    inputs:
      input_ids: {type: int32, shape: [N, S]}
      segment_ids: {type: int32, shape: [N, S]}
      word_embedding: {type: float, shape: [1000, 64]}
      position_embedding: {type: float, shape: [512, 64]}
      gamma: {type: float, shape: [64]}
      beta: {type: float, shape: [64]}
    breaks: segment-table
  - title: Positions for two items of four
    inputs:
      input_ids: {type: int32, shape: [4, S]}
      word_embedding: {type: float, shape: [1000, 64]}
      position_embedding: {type: float, shape: [512, 64]}
      gamma: {type: float, shape: [64]}
      beta: {type: float, shape: [64]}
      position_ids: {type: int32, shape: [2, S]}
    breaks: position-items
  - title: A word that the table lacks
    inputs:
      input_ids: {type: int32, data: [[1000]]}
      word_embedding: {type: float, shape: [1000, 64]}
      position_embedding: {type: float, shape: [512, 64]}
      gamma: {type: float, shape: [64]}
      beta: {type: float, shape: [64]}
    breaks: id-range
  - title: More steps than positions
    inputs:
      input_ids: {type: int32, shape: [1, 600]}
      word_embedding: {type: float, shape: [1000, 64]}
      position_embedding: {type: float, shape: [512, 64]}
      gamma: {type: float, shape: [64]}
      beta: {type: float, shape: [64]}
    breaks: position-table

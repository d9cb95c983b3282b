use:
  - attention_sizes: {columns: columns}
  - attention_projected:
      matrix: weights
      is_quantized: false
      scales: None
      zero_points: None
      score_bias: attention_bias
      filled: unknown if past_sequence_length is None else past_sequence_length.item
  - attention_bias
summary: Projects tokens to queries, keys and values, and lets them attend to each other.
description: |
  One product gives all three, side by side and in this order:

  $$(Q \mid K \mid V) = X W + b$$

  Each is cut into heads, and the past keys and values, if any, are put before the new ones. Every head
  then computes

  $$Y = \operatorname{softmax}(s \, Q K^T + B + M) \, V$$

  $M$ is `mask_filter_value` for a masked key, and otherwise 0. It is finite, so a query whose keys are all
  masked still gets a mean of their values.

  This is not the standard's operator of the same name, which has no weights.

types:
  T: [bfloat16, float, float16]
  M: [int32]

inputs:
  - name: input
    type: T
  - name: weights
    type: T
    shape: (features, columns)
    description: The matrix $W$.
  - name: bias
    type: T
    optional: true
  - name: mask_index
    type: M
  - name: past
    type: T
  - name: attention_bias
  - name: past_sequence_length
    type: M
    optional: true
    description: How many steps of `past` are filled, as one number. Only a shared buffer needs it.

outputs:
  - name: output
    type: T
  - name: present
    type: T

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  rotary_embedding_dim:
    type: int
    computed_default: width
    description: How many features of a head `do_rotary` turns. Without it, all.

require:
  past-width:
    that: past is None or width == value_width
    message: past cannot hold keys of {width} features together with values of {value_width}.
  past-length:
    that: not is_in_place or (past_sequence_length is not None and past_sequence_length.size == 1)
    message: A shared buffer needs past_sequence_length, as one number.

draw:
  num_heads: {max: 3}
  qkv_hidden_sizes:
    among: >-
      ((num_heads, num_heads, 2 * num_heads), (2 * num_heads, 2 * num_heads, num_heads), repeat(2 *
      num_heads, 3))
  columns:
    is: >-
      sum(qkv_hidden_sizes) if qkv_hidden_sizes else max(ceil_div(columns, 3 * num_heads), 1) * 3 *
      num_heads
  input: {min: -1, max: 1}
  weights: {min: -1, max: 1}
  mask_index:
    shapes: ((batch,), (batch, total), (batch, steps, total))
    min: 1 if mask_index.rank == 1 else (1, *repeat(0, total - 1))
    max: total if mask_index.rank == 1 else 1
  past_sequence_length:
    shapes: ((1,),)
    min: 0
    max: cached - steps
  rotary_embedding_dim:
    among: (0, 32, 64)

examples:
  - title: The mean of the two tokens that are not padding
    description: Queries and keys are zero, so all keys that count weigh the same.
    attributes: {num_heads: 1}
    inputs:
      input: {type: float, data: [[[1], [3], [50]]]}
      weights: {type: float, data: [[0, 0, 2]]}
      bias: {type: float, data: [0, 0, 10]}
      mask_index: {type: int32, data: [2]}
    outputs:
      output: {type: float, data: [[[14], [14], [14]]]}
  - title: Two causal steps after a past one
    attributes: {num_heads: 1, unidirectional: 1}
    inputs:
      input: {type: float, data: [[[1], [2]]]}
      weights: {type: float, data: [[1, 1, 1]]}
      bias: {type: float, data: [0, 0, 0]}
      past: {type: float, data: [[[[[0]]]], [[[[5]]]]]}
    outputs:
      output: {type: float, data: [[[2.07577], [1.93032]]]}
      present: {type: float, data: [[[[[0], [1], [2]]]], [[[[5], [1], [2]]]]]}
  - title: A layer of BERT
    attributes: {num_heads: 12}
    inputs:
      input: {type: float, shape: [N, S, 768]}
      weights: {type: float, shape: [768, 2304]}
      bias: {type: float, shape: [2304]}
      mask_index: {type: int32, shape: [N, S]}
    outputs:
      output: {type: float, shape: [N, S, 768]}
  - title: The weights are for one projection of three
    attributes: {num_heads: 2}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weights: {type: float, shape: [64, 64]}
    breaks: three-parts
  - title: The features do not divide into heads
    attributes: {num_heads: 5}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weights: {type: float, shape: [64, 192]}
    breaks: whole-heads
  - title: Keys are wider than queries
    attributes: {num_heads: 2, qkv_hidden_sizes: [32, 96, 64]}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weights: {type: float, shape: [64, 192]}
    breaks: three-sizes
  - title: The mask has a key too many
    attributes: {num_heads: 2}
    inputs:
      input: {type: float, shape: [2, 8, 64]}
      weights: {type: float, shape: [64, 192]}
      mask_index: {type: int32, shape: [2, 9]}
    breaks: mask-shape
  - title: The bias is for other heads
    attributes: {num_heads: 2}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weights: {type: float, shape: [64, 192]}
      attention_bias: {type: float, shape: [1, 4, S, S]}
    breaks: bias-shape
  - title: One cache for two widths
    attributes: {num_heads: 2, qkv_hidden_sizes: [64, 64, 32]}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weights: {type: float, shape: [64, 160]}
      past: {type: float, shape: [2, N, 2, P, 32]}
    breaks: past-width
  - title: A shared buffer without its length
    attributes: {num_heads: 2, past_present_share_buffer: 1}
    inputs:
      input: {type: float, shape: [N, S, 64]}
      weights: {type: float, shape: [64, 192]}
      past: {type: float, shape: [2, N, 2, 128, 32]}
    breaks: past-length

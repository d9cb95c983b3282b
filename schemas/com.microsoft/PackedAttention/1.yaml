use:
  - attention_packed:
      tokens: tokens
      value_size: sizes[2]
  - attention_sizes: {columns: columns}
  - attention_columns
summary: Self-attention with its own projection, over sequences that follow each other without padding.
description: |
  The rows of $X$ are the real tokens of all items, one item after the other. One product gives their queries,
  keys and values:

  $$(Q \mid K \mid V) = X W + b$$

  Within each item, every head then computes

  $$Y = \operatorname{softmax}(s \, Q K^T + B) \, V$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

inputs:
  - name: input
    type: T
    shape: (tokens, features)
    description: The tokens $X$.
  - name: weights
    type: T
    shape: (features, columns)
    description: The matrix $W$.
  - name: bias
    type: T
    shape: (columns,)
    description: The addends $b$.
  - name: token_offset
  - name: cumulative_sequence_length
  - name: attention_bias

attributes:
  scale:
    computed_default: 1 / sqrt(sizes[0] // num_heads)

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

examples:
  - title: Values that are narrower than keys
    attributes: {num_heads: 4, qkv_hidden_sizes: [64, 64, 32]}
    inputs:
      input: {type: float, shape: [T, 64]}
      weights: {type: float, shape: [64, 160]}
      bias: {type: float, shape: [160]}
      token_offset: {type: int32, shape: [4, S]}
      cumulative_sequence_length: {type: int32, shape: [5]}
    outputs:
      output: {type: float, shape: [T, 32]}

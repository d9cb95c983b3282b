use:
  - attention_packed:
      tokens: tokens
      value_size: size if value is None else stated_value_size
  - attention_penalty
summary: Attention with projected inputs, over sequences that follow each other without padding.
description: |
  Each input has a row for every real token of all items, one item after the other. `bias` is added to them.
  Within each item, every head then computes

  $$Y = \operatorname{softmax}(s \, Q K^T + B) \, V$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

inputs:
  - name: query
    type: T
    shape: (tokens, num_heads, 3, stated_width) if key is None else (tokens, stated_size)
    description: >-
      The queries, by token and feature. Without `key` and `value`, all three by (token, head, 3, feature).
  - name: key
    type: T
    optional: true
    shape: (tokens, stated_size)
    description: The keys.
  - name: value
    type: T
    optional: true
    shape: (tokens, stated_value_size)
    description: The values.
  - name: bias
    type: T
    optional: true
    shape: (2 * size + value_size,)
    description: The addends of a query's features, then a key's, then a value's.
  - name: token_offset
  - name: cumulative_sequence_length
  - name: attention_bias

attributes:
  scale:
    computed_default: 1 / sqrt(size // num_heads)

let:
  size: num_heads * stated_width if key is None else stated_size

require:
  key-value-pair:
    that: (key is None) == (value is None)
    message: key and value must be given together.
  whole-heads:
    that: size % num_heads == 0 and value_size % num_heads == 0
    message: Queries of {size} features and values of {value_size} do not divide into {num_heads} heads.

draw:
  num_heads: {max: 3}
  stated_size:
    is: max(ceil_div(stated_size, num_heads), 1) * num_heads
  stated_value_size:
    is: max(ceil_div(stated_value_size, num_heads), 1) * num_heads
  query: {min: -2, max: 2}
  key: {min: -2, max: 2}

examples:
  - title: Everything in one input
    attributes: {num_heads: 4}
    inputs:
      query: {type: float16, shape: [T, 4, 3, 16]}
      token_offset: {type: int32, shape: [4, S]}
      cumulative_sequence_length: {type: int32, shape: [5]}
    outputs:
      output: {type: float16, shape: [T, 64]}
  - title: Keys without values
    attributes: {num_heads: 4}
    inputs:
      query: {type: float, shape: [T, 64]}
      key: {type: float, shape: [T, 64]}
      token_offset: {type: int32, shape: [4, S]}
      cumulative_sequence_length: {type: int32, shape: [5]}
    breaks: key-value-pair
  - title: The features do not divide into heads
    attributes: {num_heads: 5}
    inputs:
      query: {type: float, shape: [T, 64]}
      key: {type: float, shape: [T, 64]}
      value: {type: float, shape: [T, 64]}
      token_offset: {type: int32, shape: [4, S]}
      cumulative_sequence_length: {type: int32, shape: [5]}
    breaks: whole-heads

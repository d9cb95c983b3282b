use: attention_beams
summary: Projects one new token, and attends from it to a cache.
description: |
  Each item has one token $X$. One product gives its query, key and value, side by side and of equal width:

  $$(Q \mid k \mid v) = X W + b$$

  $k$ and $v$ join the cache after its filled steps. Over the keys $K$ and values $V$ up to there, every head
  computes

  $$Y = \operatorname{softmax}(s \, Q K^T + B + M) \, V$$

  where $M$ is `mask_filter_value` for a masked key, and otherwise 0.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  M: [int32]

inputs:
  - name: input
    type: T
    shape: (batch, 1, features)
    description: The tokens $X$.
  - name: weights
    type: T
    shape: (features, columns)
    description: The matrix $W$.
  - name: bias
    type: T
    shape: (columns,)
    description: The addends $b$.
  - name: mask_index
    shape: (_, _)
  - name: past
    type: T
    shape: (2, batch, num_heads, cached, width)
    description: >-
      The keys and then the values, each by item, head, step and feature. A head's keys are stored in another
      order: the features are cut into runs of 16 bytes, and each run is stored for all steps before the next.
  - name: attention_bias
  - name: past_sequence_length
  - name: beam_width
  - name: cache_indirection

outputs:
  - name: output
    type: T
    shape: (batch, 1, columns // 3)
    description: The mixed values $Y$, with the heads side by side.
  - name: present
    type: T
    shape: (2, batch, num_heads, cached if is_in_place else cached + 1, width)
    description: The cache with the new key and value.

attributes:
  scale:
    computed_default: 1 / sqrt(width)
  do_rotary:
    type: int
    computed_default: 0
    flag: true
    description: If 1, the query and the new key get a rotary embedding.

let:
  width: columns // (3 * num_heads)

require:
  whole-heads:
    that: columns % (3 * num_heads) == 0
    message: The {columns} columns of the weights do not divide into three times {num_heads} heads.

draw:
  num_heads: {max: 3}
  columns:
    is: max(ceil_div(columns, 3 * num_heads), 1) * 3 * num_heads

examples:
  - title: A step of GPT-2
    attributes: {num_heads: 12, past_present_share_buffer: 1}
    inputs:
      input: {type: float, shape: [N, 1, 768]}
      weights: {type: float, shape: [768, 2304]}
      bias: {type: float, shape: [2304]}
      past: {type: float, shape: [2, N, 12, 1024, 64]}
      past_sequence_length: {type: int32, shape: [1]}
    outputs:
      output: {type: float, shape: [N, 1, 768]}
      present: {type: float, shape: [2, N, 12, 1024, 64]}
  - title: The columns do not divide into heads
    attributes: {num_heads: 12, past_present_share_buffer: 1}
    inputs:
      input: {type: float, shape: [N, 1, 768]}
      weights: {type: float, shape: [768, 2310]}
      bias: {type: float, shape: [2310]}
      past: {type: float, shape: [2, N, 12, 1024, 64]}
      past_sequence_length: {type: int32, shape: [1]}
    breaks: whole-heads

use: attention_heads
summary: Self-attention within a sliding window, with a few tokens that see and are seen by all.
description: |
  The tokens are projected to queries, keys and values twice: with the local and with the global weights. With
  $d$ features in a head, every head computes

  $$Y = \operatorname{softmax}(Q K^T / \sqrt{d} + M) \, V$$

  over the keys that a token sees. An ordinary token uses the local projection, and sees the global tokens and
  those at most `window` steps away. A global token uses the global projection, and sees all.

  With $h$ features in a token, the weights come in one of two layouts:

  | Both weights | `bias` | `global_bias` |
  | --- | --- | --- |
  | $(h, 3h)$ | $(3h)$ | $(3h)$ |
  | $(3, h, h)$ | $(5h)$ | $(h)$ |

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  G: [int32]

inputs:
  - name: input
    type: T
    shape: (batch, steps, size)
    description: The tokens, by item, step and feature.
  - name: weight
    type: T
    shape: (3, size, size) if is_stacked else (size, 3 * size)
    description: The local weights of queries, keys and values.
  - name: bias
    type: T
    shape: (5 * size,) if is_stacked else (3 * size,)
    description: The local addends. In the second layout, those of the global keys and values follow.
  - name: mask
    type: T
    shape: (batch, steps)
    description: The addend $M$ for each key. It is 0 for a real token, and far below 0 for padding.
  - name: global_weight
    type: T
    shape: (3, size, size) if is_stacked else (size, 3 * size)
    description: The global weights of queries, keys and values.
  - name: global_bias
    type: T
    shape: (size,) if is_stacked else (3 * size,)
    description: The global addends. In the second layout, only those of the queries.
  - name: global
    type: G
    shape: (batch, steps)
    description: 1 for a global token, and 0 for an ordinary one.

outputs:
  - name: output
    type: T
    shape: (batch, steps, size)
    description: The mixed values $Y$, with the heads side by side.

attributes:
  window:
    type: int
    required: true
    min: 1
    description: How far a token sees to each side.

let:
  is_stacked: same(weight.rank, global_weight.rank) == 3

require:
  whole-heads:
    that: size % num_heads == 0
    message: The {size} features of a token do not divide into {num_heads} heads.
  whole-windows:
    that: steps % (2 * window) == 0
    message: There are {steps} steps, which is not a multiple of {2 * window}, twice the window.

draw:
  size:
    is: max(ceil_div(size, num_heads), 1) * num_heads
  window: {max: 3}
  steps:
    is: max(ceil_div(steps, 2 * window), 1) * 2 * window
  mask:
    among: (0, -10000)
  global: {min: 0, max: 1}

examples:
  - title: A long text
    attributes: {num_heads: 4, window: 256}
    inputs:
      input: {type: float, shape: [N, 4096, 64]}
      weight: {type: float, shape: [64, 192]}
      bias: {type: float, shape: [192]}
      mask: {type: float, shape: [N, 4096]}
      global_weight: {type: float, shape: [64, 192]}
      global_bias: {type: float, shape: [192]}
      global: {type: int32, shape: [N, 4096]}
    outputs:
      output: {type: float, shape: [N, 4096, 64]}
  - title: The features do not divide into heads
    attributes: {num_heads: 5, window: 256}
    inputs:
      input: {type: float, shape: [N, 4096, 64]}
      weight: {type: float, shape: [64, 192]}
      bias: {type: float, shape: [192]}
      mask: {type: float, shape: [N, 4096]}
      global_weight: {type: float, shape: [64, 192]}
      global_bias: {type: float, shape: [192]}
      global: {type: int32, shape: [N, 4096]}
    breaks: whole-heads
  - title: The text is not padded to whole windows
    attributes: {num_heads: 4, window: 256}
    inputs:
      input: {type: float, shape: [N, 4000, 64]}
      weight: {type: float, shape: [64, 192]}
      bias: {type: float, shape: [192]}
      mask: {type: float, shape: [N, 4000]}
      global_weight: {type: float, shape: [64, 192]}
      global_bias: {type: float, shape: [192]}
      global: {type: int32, shape: [N, 4000]}
    breaks: whole-windows

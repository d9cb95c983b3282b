use: [attention_heads, attention_penalty]
summary: The self-attention or cross-attention of a decoder, as flags choose at run time.
description: |
  The queries are $Q = X W_Q + b_Q$, for the tokens $X$ of `query`. Keys and values come from
  $(K \mid V) = Z W_{KV} + b_{KV}$ or from the caches, which count if both `use_past` and `has_layer_state`
  are true:

  | `static_kv` | Without the caches | With the caches |
  | --- | --- | --- |
  | false | $Z$ is `query`. | The caches, followed by those for $Z$ = `query`. |
  | true | $Z$ is `key`. | The caches alone. |

  With $d$ features in a head, every head computes

  $$Y = \operatorname{softmax}(Q K^T / \sqrt{d} + M) \, V$$

  where $M$ is `mask_filter_value` for padding, and otherwise 0. Steps come before items in the inputs and the
  output.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  B: [bool]

inputs:
  - name: query
    type: T
    shape: (steps, batch, size)
    description: The decoder's tokens, by step, item and feature.
  - name: key
    type: T
    shape: (keys, batch, size)
    description: The encoder's tokens, by step, item and feature.
  - name: q_weight
    type: T
    shape: (size, size)
    description: The matrix $W_Q$.
  - name: kv_weight
    type: T
    shape: (size, 2 * size)
    description: The matrix $W_{KV}$.
  - name: bias
    type: T
    shape: (3 * size,)
    description: $b_Q$, followed by $b_{KV}$.
  - name: key_padding_mask
    type: B
    optional: true
    shape: (batch, _) if has_key_padding_mask.item else (*unread_mask,)
    description: Marks the padding, by item and key.
  - name: key_cache
    type: T
    optional: true
    shape: (batch, _, cached, _) if reads_caches else (*unread_keys,)
    description: Earlier keys, by item, head, step and feature.
  - name: value_cache
    type: T
    optional: true
    shape: (batch, _, cached, _) if reads_caches else (*unread_values,)
    description: Earlier values, likewise.
  - name: static_kv
    type: B
    description: True for cross-attention, and false for self-attention.
  - name: use_past
    type: B
    description: Whether to read the caches.
  - name: has_layer_state
    type: B
    description: Whether the layer keeps caches at all.
  - name: has_key_padding_mask
    type: B
    description: Whether to read `key_padding_mask`.

outputs:
  - name: output
    type: T
    shape: (steps, batch, size)
    description: The mixed values $Y$, with the heads side by side.
  - name: new_key_cache
    type: T
    optional: true
    shape: (batch, num_heads, total, size // num_heads)
    description: The keys $K$, for the next call.
  - name: new_value_cache
    type: T
    optional: true
    shape: (batch, num_heads, total, size // num_heads)
    description: The values $V$, for the next call.

let:
  reads_caches: use_past.item and has_layer_state.item
  self_total: cached + steps if reads_caches else steps
  cross_total: cached if reads_caches else keys
  total: cross_total if static_kv.item else self_total

require:
  whole-heads:
    that: size % num_heads == 0
    message: The {size} features of a token do not divide into {num_heads} heads.

draw:
  size:
    is: max(ceil_div(size, num_heads), 1) * num_heads
  static_kv:
    shapes: ((),)
  use_past:
    shapes: ((),)
  has_layer_state:
    shapes: ((),)
  has_key_padding_mask:
    shapes: ((),)

examples:
  - title: Self-attention after nine steps
    attributes: {num_heads: 4}
    inputs:
      query: {type: float, shape: [1, N, 64]}
      key: {type: float, shape: [L, N, 64]}
      q_weight: {type: float, shape: [64, 64]}
      kv_weight: {type: float, shape: [64, 128]}
      bias: {type: float, shape: [192]}
      key_cache: {type: float, shape: [N, 4, 9, 16]}
      value_cache: {type: float, shape: [N, 4, 9, 16]}
      static_kv: {type: bool, data: false}
      use_past: {type: bool, data: true}
      has_layer_state: {type: bool, data: true}
      has_key_padding_mask: {type: bool, data: false}
    outputs:
      output: {type: float, shape: [1, N, 64]}
      new_key_cache: {type: float, shape: [N, 4, 10, 16]}
      new_value_cache: {type: float, shape: [N, 4, 10, 16]}
  - title: The first step of cross-attention
    attributes: {num_heads: 4}
    inputs:
      query: {type: float, shape: [1, N, 64]}
      key: {type: float, shape: [L, N, 64]}
      q_weight: {type: float, shape: [64, 64]}
      kv_weight: {type: float, shape: [64, 128]}
      bias: {type: float, shape: [192]}
      static_kv: {type: bool, data: true}
      use_past: {type: bool, data: false}
      has_layer_state: {type: bool, data: true}
      has_key_padding_mask: {type: bool, data: false}
    outputs:
      output: {type: float, shape: [1, N, 64]}
      new_key_cache: {type: float, shape: [N, 4, L, 16]}
      new_value_cache: {type: float, shape: [N, 4, L, 16]}
  - title: The features do not divide into heads
    attributes: {num_heads: 5}
    inputs:
      query: {type: float, shape: [1, N, 64]}
      key: {type: float, shape: [L, N, 64]}
      q_weight: {type: float, shape: [64, 64]}
      kv_weight: {type: float, shape: [64, 128]}
      bias: {type: float, shape: [192]}
      static_kv: {type: bool, data: true}
      use_past: {type: bool, data: false}
      has_layer_state: {type: bool, data: true}
      has_key_padding_mask: {type: bool, data: false}
    breaks: whole-heads

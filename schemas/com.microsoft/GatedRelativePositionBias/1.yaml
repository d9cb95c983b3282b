use: attention_heads
summary: Scales a relative position bias by a gate that each query computes.
description: |
  For one head of one token, let $q$ be its query plus `query_bias`. The numbers $q W + b$ are cut in two
  halves. The logistic function of the first half's sum is $u$, and that of the second half's is $r$. With the
  head's $a$, the token's row of `rel_pos` is multiplied by

  $$u \, (r a - 1) + 2$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  M: [int32]

inputs:
  - name: query_layer
    type: T
    shape: (batch, steps, size) if token_offset is None else (*rows, size)
    description: >-
      The queries, by item, step and feature, with the heads side by side. With `token_offset`, a row for each
      real token.
  - name: query_bias
    type: T
    shape: (size,)
    description: The addend of each feature.
  - name: rel_pos
    type: T
    shape: (1, num_heads, steps, steps)
    description: The bias to scale, by head, query and key.
  - name: weight
    type: T
    shape: (size // num_heads, gates)
    description: The matrix $W$, which all heads share.
  - name: bias
    type: T
    shape: (gates,)
    description: The addends $b$.
  - name: eco_a
    type: T
    shape: (1, num_heads, 1, 1)
    description: The number $a$ of each head.
  - name: token_offset
    type: M
    optional: true
    shape: (batch, steps)
    description: Where each token stood in the padded batch, as `RemovePadding` gives it.

outputs:
  - name: output
    type: T
    shape: (batch, num_heads, steps, steps)
    description: The scaled bias, by item, head, query and key.

require:
  whole-heads:
    that: size % num_heads == 0
    message: The {size} features of a query do not divide into {num_heads} heads.
  two-halves:
    that: gates % 2 == 0
    message: weight has {gates} columns, which cannot be halved.

draw:
  token_offset: {is: range(batch * steps)}
  size:
    is: max(ceil_div(size, num_heads), 1) * num_heads
  gates:
    among: (2, 4, 8)
  rows:
    is: (batch * steps,)

examples:
  - title: Four heads
    attributes: {num_heads: 4}
    inputs:
      query_layer: {type: float, shape: [N, S, 64]}
      query_bias: {type: float, shape: [64]}
      rel_pos: {type: float, shape: [1, 4, S, S]}
      weight: {type: float, shape: [16, 8]}
      bias: {type: float, shape: [8]}
      eco_a: {type: float, shape: [1, 4, 1, 1]}
    outputs:
      output: {type: float, shape: [N, 4, S, S]}
  - title: The features do not divide into heads
    attributes: {num_heads: 4}
    inputs:
      query_layer: {type: float, shape: [N, S, 66]}
      query_bias: {type: float, shape: [66]}
      rel_pos: {type: float, shape: [1, 4, S, S]}
      weight: {type: float, shape: [16, 8]}
      bias: {type: float, shape: [8]}
      eco_a: {type: float, shape: [1, 4, 1, 1]}
    breaks: whole-heads
  - title: An odd number of columns
    attributes: {num_heads: 4}
    inputs:
      query_layer: {type: float, shape: [N, S, 64]}
      query_bias: {type: float, shape: [64]}
      rel_pos: {type: float, shape: [1, 4, S, S]}
      weight: {type: float, shape: [16, 7]}
      bias: {type: float, shape: [7]}
      eco_a: {type: float, shape: [1, 4, 1, 1]}
    breaks: two-halves

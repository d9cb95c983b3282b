use:
  - rotary_tables:
      streams: None
      gain: 1
summary: Turns pairs of features by angles that it looks up by each token's position.
description: |
  The first $r$ features of each head form pairs, and the others stay as they are. For a token at position
  $p$, let $c$ and $s$ be the entries $(p, j)$ of the two tables. Its pair $j$ changes as

  $$(a, b) \mapsto (a c - b s, \; a s + b c)$$

  The standard's operator of the same name takes its inputs in another order.

inputs:
  - name: position_ids
    shape: (batch, steps) if position_ids.rank >= 2 else (*offset_dims,)
    description: >-
      The positions, by item and step. One number, as a scalar or a list, is instead the position of every
      item's first step.
  - name: cos_cache
    description: >-
      The cosines, by position and pair. A table with a column for every pair of a head, of which only some
      are turned, is read from its start as rows of $r / 2$.

attributes:
  num_heads:
    description: >-
      The number of heads in an input of rank 3. Without it, or if 0, a head is twice as wide as the tables.
  scale:
    type: float
    description: It has no effect in onnxruntime's CPU kernel.

require:
  one-offset:
    that: position_ids.rank >= 2 or position_ids.size == 1
    message: position_ids has shape {position_ids.shape}, but must be one number or {(batch, steps)}.
  table-width:
    that: columns in (pairs, width // 2)

examples:
  - title: A quarter turn for each position
    inputs:
      input: {type: float, data: [[[1, 2], [1, 2]]]}
      position_ids: {type: int64, data: [[0, 1]]}
      cos_cache: {type: float, data: [[1], [0], [-1]]}
      sin_cache: {type: float, data: [[0], [1], [0]]}
    outputs:
      output: {type: float, data: [[[1, 2], [-2, 1]]]}
  - title: Half of a head, counting from an offset
    attributes: {num_heads: 1, rotary_embedding_dim: 2}
    inputs:
      input: {type: float, data: [[[1, 2, 3, 4], [1, 2, 3, 4]]]}
      position_ids: {type: int64, data: [1]}
      cos_cache: {type: float, data: [[1], [0], [-1]]}
      sin_cache: {type: float, data: [[0], [1], [0]]}
    outputs:
      output: {type: float, data: [[[-2, 1, 3, 4], [-1, -2, 3, 4]]]}
  - title: The positions lack the axis of items
    inputs:
      input: {type: float, shape: [1, 8, 256]}
      position_ids: {type: int64, shape: [8]}
      cos_cache: {type: float, shape: [512, 32]}
      sin_cache: {type: float, shape: [512, 32]}
    breaks: one-offset
  - title: A part of a head of unknown width
    attributes: {rotary_embedding_dim: 64}
    inputs:
      input: {type: float, shape: [N, S, 256]}
      position_ids: {type: int64, shape: [N, S]}
      cos_cache: {type: float, shape: [512, 32]}
      sin_cache: {type: float, shape: [512, 32]}
    breaks: head-count
  - title: The features do not divide into heads
    inputs:
      input: {type: float, shape: [N, S, 200]}
      position_ids: {type: int64, shape: [N, S]}
      cos_cache: {type: float, shape: [512, 32]}
      sin_cache: {type: float, shape: [512, 32]}
    breaks: whole-heads
  - title: More is turned than a head has
    attributes: {num_heads: 8, rotary_embedding_dim: 64}
    inputs:
      input: {type: float, shape: [N, S, 256]}
      position_ids: {type: int64, shape: [N, S]}
      cos_cache: {type: float, shape: [512, 32]}
      sin_cache: {type: float, shape: [512, 32]}
    breaks: turned-width
  - title: The tables are for narrower heads
    attributes: {num_heads: 2}
    inputs:
      input: {type: float, shape: [N, S, 256]}
      position_ids: {type: int64, shape: [N, S]}
      cos_cache: {type: float, shape: [512, 32]}
      sin_cache: {type: float, shape: [512, 32]}
    breaks: table-width
  - title: The tables are too short
    inputs:
      input: {type: float, shape: [N, 600, 256]}
      position_ids: {type: int64, shape: [N, 600]}
      cos_cache: {type: float, shape: [512, 32]}
      sin_cache: {type: float, shape: [512, 32]}
    breaks: table-length

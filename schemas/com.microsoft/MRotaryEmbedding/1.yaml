use:
  - rotary_tables:
      streams: in_turns if mrope_layout == 1 else in_runs
      gain: default(scale, 1)
summary: A rotary embedding in which each token has a position in time, in height and in width.
description: |
  The first $r$ features of each head form pairs, and the others stay as they are. Each pair $j$ follows one
  of a token's three positions, $p$. With the entries $c$ and $s$ at $(p, j)$ in the two tables, and `scale`
  as $g$:

  $$(a, b) \mapsto g \, (a c - b s, \; a s + b c)$$

inputs:
  - name: position_ids
    shape: (3, batch, steps)
    description: The positions in time, in height and in width, each by item and step.

attributes:
  mrope_section:
    type: ints
    required: true
    min: 0
    description: >-
      The numbers $n_t$, $n_h$ and $n_w$ of pairs for time, height and width. They add up to $r / 2$.
  mrope_layout:
    type: int
    computed_default: 0
    description: Which pairs follow which position. Without it, 0.
    values:
      0: The first $n_t$ follow time, the next $n_h$ height, and the last $n_w$ width.
      1: >-
        Pair $3i + 1$ follows height if $i < n_h$, and pair $3i + 2$ width if $i < n_w$. The others follow
        time.
  num_heads:
    description: The number of heads. An input of rank 3 needs it.
  scale:
    type: float
    computed_default: gain
    description: The factor $g$. Without it, 1.

let:
  in_runs: (*repeat(0, mrope_section[0]), *repeat(1, mrope_section[1]), *repeat(2, mrope_section[2]))
  in_turns: (j % 3 if j // 3 < mrope_section[j % 3] else 0 for j in range(sum(mrope_section)))

require:
  head-count:
    that: default(num_heads, 0) > 0 or (input.rank != 3 and not rotary_embedding_dim)
    message: An input of rank 3 needs num_heads, and so does rotary_embedding_dim.
  sections:
    that: len(mrope_section) == 3 and 2 * sum(mrope_section) == turned
    message: mrope_section is {mrope_section}, but must be three numbers that add up to half of {turned}.

draw:
  mrope_section:
    among: ((pairs, 0, 0), (pairs - pairs // 3 - pairs // 2, pairs // 2, pairs // 3))

examples:
  - title: Three pairs, each with its own number of quarter turns
    attributes: {num_heads: 1, interleaved: 1, mrope_section: [1, 1, 1]}
    inputs:
      input: {type: float, data: [[[1, 2, 1, 2, 1, 2]]]}
      position_ids: {type: int64, data: [[[0]], [[1]], [[2]]]}
      cos_cache: {type: float, data: [[1, 1, 1], [0, 0, 0], [-1, -1, -1]]}
      sin_cache: {type: float, data: [[0, 0, 0], [1, 1, 1], [0, 0, 0]]}
    outputs:
      output: {type: float, data: [[[1, 2, -2, 1, -1, -2]]]}
  - title: Heads side by side, without their number
    attributes: {mrope_section: [16, 24, 24]}
    inputs:
      input: {type: float, shape: [N, S, 512]}
      position_ids: {type: int64, shape: [3, N, S]}
      cos_cache: {type: float, shape: [512, 64]}
      sin_cache: {type: float, shape: [512, 64]}
    breaks: head-count
  - title: The sections count features, not pairs
    attributes: {mrope_section: [32, 48, 48]}
    inputs:
      input: {type: float, shape: [N, 4, S, 128]}
      position_ids: {type: int64, shape: [3, N, S]}
      cos_cache: {type: float, shape: [512, 64]}
      sin_cache: {type: float, shape: [512, 64]}
    breaks: sections
  - title: The tables have a column for each feature
    attributes: {mrope_section: [16, 24, 24]}
    inputs:
      input: {type: float, shape: [N, 4, S, 128]}
      position_ids: {type: int64, shape: [3, N, S]}
      cos_cache: {type: float, shape: [512, 128]}
      sin_cache: {type: float, shape: [512, 128]}
    breaks: table-width

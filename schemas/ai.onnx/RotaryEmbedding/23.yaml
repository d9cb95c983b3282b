category: attention
summary: Turns pairs of features by angles that depend on each token's position.
description: |
  In every head, the first $r$ features form $r / 2$ pairs, and any others pass through. Pair $j$, with
  the features $a$ and $b$, is turned by that token's angle $\theta_j$:

  $$(a, b) \mapsto (a \cos\theta_j - b \sin\theta_j, \; a \sin\theta_j + b \cos\theta_j)$$

  If the angles are proportional to the position, the product of a turned query and a turned key depends on
  their positions only through the difference.

types:
  T: [bfloat16, float, float16]
  M: [int64]

inputs:
  - name: X
    type: T
    shape: (batch, steps, packed) if X.rank == 3 else (batch, _, steps, stated)
    description: >-
      Queries or keys: by batch, head, step and feature, or by batch, step and feature with the heads side
      by side.
  - name: cos_cache
    type: T
    shape: (*places, pairs)
    description: >-
      The cosines, with one column for each pair. With `position_ids` there is a row for each position, and
      without, one for each item and step.
  - name: sin_cache
    type: T
    shape: (*places, pairs)
    description: The sines, in the same shape.
  - name: position_ids
    type: M
    optional: true
    shape: (_, _)
    description: The position of each step of each item.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The turned features, in the shape of `X`.

attributes:
  interleaved:
    type: int
    default: 0
    flag: true
    description: >-
      If 0, feature $j$ pairs with feature $j + r / 2$. Otherwise neighbours pair up: $2 j$ with $2 j + 1$.
  num_heads:
    type: int
    min: 0
    description: The number of heads. An input of rank 3 needs it.
  rotary_embedding_dim:
    type: int
    default: 0
    min: 0
    description: The number $r$ of features to turn in each head, or 0 for all.

let:
  width: packed // num_heads if X.rank == 3 and num_heads else stated
  turned: rotary_embedding_dim if rotary_embedding_dim else width
  tokens: places if position_ids is None else position_ids.shape

require:
  whole-heads:
    that: X.rank != 3 or (default(num_heads, 0) > 0 and packed % num_heads == 0)
    message: X has shape {X.shape}, so num_heads must be set, and divide its last dim.
  whole-pairs:
    that: turned == 2 * pairs and turned <= width
    message: Turning {turned} of a head's {width} features does not match caches with {pairs} pairs.
  cache-shape:
    that: len(places) == (2 if position_ids is None else 1) and broadcasts_to(tokens, (batch, steps))
    message: >-
      The caches {cos_cache.shape} need a row for each position if position_ids is given, and either way
      each of the tokens {(batch, steps)} needs an angle.
  position-range:
    that: >-
      position_ids is None or all(-places[0] <= i < places[0] for i in position_ids.extremes)
      or position_ids.size == 0
    message: The caches have {places[0]} positions, but position_ids holds {position_ids.extremes}.

function:
  body: |
    last = const((-1,))
    # A known width is spelled out, since -1 stands for none in an empty tensor.
    x = Reshape(X, const((0, 0, num_heads, width if known(width) else -1))) if X.rank == 3 else X
    heads_at = const((2 if X.rank == 3 else 1,))
    cos = Unsqueeze(cos_cache if position_ids is None else Gather(cos_cache, position_ids), heads_at)
    sin = Unsqueeze(sin_cache if position_ids is None else Gather(sin_cache, position_ids), heads_at)
    half = Shape(cos_cache, start=-1)
    end = Add(half, half)
    if interleaved:
        a = Slice(x, const((0,)), end, last, const((2,)))
        b = Slice(x, const((1,)), end, last, const((2,)))
    else:
        a = Slice(x, const((0,)), half, last)
        b = Slice(x, half, end, last)
    first = Sub(Mul(cos, a), Mul(sin, b))
    second = Add(Mul(sin, a), Mul(cos, b))
    if interleaved:
        woven = Concat(Unsqueeze(first, last), Unsqueeze(second, last), axis=-1)
        rotated = Reshape(woven, const((0, 0, 0, 2 * pairs if known(pairs) else -1)))
    else:
        rotated = Concat(first, second, axis=-1)
    whole = Concat(rotated, Slice(x, end, Shape(x, start=-1), last), axis=-1) if rotary_embedding_dim else rotated
    Y = Reshape(whole, Shape(X)) if X.rank == 3 else whole

draw:
  num_heads: {min: 1, max: 3}
  packed:
    is: max(ceil_div(packed, 2 * num_heads), 1) * 2 * num_heads
  stated:
    is: max(ceil_div(stated, 2), 1) * 2
  rotary_embedding_dim:
    among: range(0, width + 1, 2)
  pairs: {is: turned // 2}
  places:
    is: (batch, steps) if position_ids is None else (5,)
  position_ids:
    shapes: ((batch, steps),)
    min: 0
    max: places[0] - 1

examples:
  - title: The second token is turned by a right angle
    inputs:
      X: {type: float, data: [[[[1, 2], [1, 2]]]]}
      cos_cache: {type: float, data: [[1], [0]]}
      sin_cache: {type: float, data: [[0], [1]]}
      position_ids: {type: int64, data: [[0, 1]]}
    outputs:
      Y: {type: float, data: [[[[1, 2], [-2, 1]]]]}
  - title: Packed heads need their count
    inputs:
      X: {type: float, shape: [N, S, 64]}
      cos_cache: {type: float, shape: [N, S, 8]}
      sin_cache: {type: float, shape: [N, S, 8]}
    breaks: whole-heads
  - title: The caches hold one column for each pair
    inputs:
      X: {type: float, shape: [N, 4, S, 16]}
      cos_cache: {type: float, shape: [N, S, 16]}
      sin_cache: {type: float, shape: [N, S, 16]}
    breaks: whole-pairs
  - title: A table of positions needs position_ids
    inputs:
      X: {type: float, shape: [N, 4, S, 16]}
      cos_cache: {type: float, shape: [512, 8]}
      sin_cache: {type: float, shape: [512, 8]}
    breaks: cache-shape
  - title: A position lies past the caches
    inputs:
      X: {type: float, shape: [1, 1, 2, 2]}
      cos_cache: {type: float, shape: [2, 1]}
      sin_cache: {type: float, shape: [2, 1]}
      position_ids: {type: int64, data: [[0, 2]]}
    breaks: position-range

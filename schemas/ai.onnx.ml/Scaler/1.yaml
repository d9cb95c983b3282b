category: classical ml
summary: Shifts and scales each feature by fixed numbers.
description: |
  With the offset $o$ and the factor $s$ of its feature, an element becomes

  $$y = (x - o) \, s$$

  To standardize, $o$ is the mean and $s$ is 1 over the standard deviation. Lists of one number serve all
  features.

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The samples, one in each row.

outputs:
  - name: Y
    type: float
    shape: X.shape
    description: The values $y$, as floats.

attributes:
  offset:
    type: floats
    description: The offset $o$ of each feature.
  scale:
    type: floats
    description: The factor $s$ of each feature.

let:
  count: len(default(scale, default(offset, (1,))))

require:
  equal-lengths:
    that: offset is None or scale is None or len(offset) == len(scale)
    message: There are {len(offset)} offsets for {len(scale)} factors.
  one-for-each-feature:
    that: count == 1 or X.rank not in (1, 2) or count == X.shape[-1]
    message: There are {count} factors for the {X.shape[-1]} features.

instead:
  - when: offset and scale and X.rank in (1, 2)
    body: |
      x = Cast(X, to=FLOAT) if is_integer(X.dtype) else X
      real = DOUBLE if X.dtype == DOUBLE else FLOAT
      y = Mul(Sub(x, const(offset, real)), const(scale, real))
      Y = y if real == FLOAT else Cast(y, to=FLOAT)

draw:
  X: {that: 0 < X.rank <= 2 and scale is not None and offset is not None}
  offset: {length: len(scale)}

rulings:
  reference-integers:
    wrong: [reference]
    when: is_integer(X.dtype)
    reason: It cuts the result to the integer type of the input.

examples:
  - title: Two features
    attributes: {offset: [1.0, 100.0], scale: [1.0, 0.1]}
    inputs:
      X: {type: float, data: [[1, 100], [3, 150]]}
    outputs:
      Y: {type: float, data: [[0, 0], [2, 5]]}
  - title: Each factor has an offset
    attributes: {offset: [1.0], scale: [1.0, 2.0]}
    inputs:
      X: {type: float, shape: [N, 2]}
    breaks: equal-lengths
  - title: A feature has no factor
    attributes: {offset: [1.0, 2.0], scale: [1.0, 2.0]}
    inputs:
      X: {type: float, shape: [N, 3]}
    breaks: one-for-each-feature

# A normalization over the last axes.
parameters:
  X: The input that is normalized.
  gamma: The input that scales the result.

defines:
  covered: The axes over which the statistics are taken.
  statistics: Their shape.
  wide: The element type in which they are computed.

category: normalization
unchecked_attributes: true

types:
  T: [floats, bfloat16]
  U: [float, double]
  V: [floats, bfloat16]

attributes:
  axis:
    type: int
    default: -1
    description: The first of the axes that the statistics cover. A negative one counts from the last.
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.
  stash_type:
    type: int
    default: 1
    description: The element type in which the statistics are returned.

let:
  covered: range(axis, 0) if axis < 0 else range(axis, X.rank)
  statistics: replace(having_axes(X.shape, (axis,)), covered, repeat(1, len(covered)))
  wide: DOUBLE if X.dtype == DOUBLE else FLOAT

require:
  scale-shape:
    that: broadcasts_to(gamma.shape, X.shape)
    message: The scale has shape {gamma.shape}, which does not stretch to X's shape {X.shape}.

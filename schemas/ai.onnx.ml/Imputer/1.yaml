category: classical ml
summary: Fills in the elements that hold a marker for "missing".
description: |
  An element that equals the marker is replaced by the fill value of its feature, and all others stay. The
  features run along the last axis, and a single fill value serves them all. A marker of NaN matches every
  NaN.

  Floating-point input uses the attributes for floats, and integer input those for integers.

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The table.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The table with its gaps filled.

attributes:
  imputed_value_floats:
    type: floats
    description: The fill value of each feature, for floating-point input.
  imputed_value_int64s:
    type: ints
    description: The fill value of each feature, for integer input.
  replaced_value_float:
    type: float
    default: 0.0
    description: The marker, for floating-point input.
  replaced_value_int64:
    type: int
    default: 0
    description: The marker, for integer input.

let:
  fills: default(imputed_value_floats, imputed_value_int64s)

require:
  one-kind:
    that: (imputed_value_floats is None) != (imputed_value_int64s is None)
    message: Exactly one of imputed_value_floats and imputed_value_int64s must be set.
  one-for-each-feature:
    that: len(fills) == 1 or X.rank == 0 or len(fills) == X.shape[-1]
    message: There are {len(fills)} fill values for the {X.shape[-1]} features.

draw:
  X:
    among: (0, 1, 1.5, 2, 3)
    that: X.rank > 0 and (imputed_value_int64s is not None) == is_integer(X.dtype)

examples:
  - title: One fill value for each column
    attributes: {imputed_value_floats: [10.0, 20.0], replaced_value_float: -1.0}
    inputs:
      X: {type: float, data: [[-1, 2], [3, -1]]}
    outputs:
      Y: {type: float, data: [[10, 2], [3, 20]]}
  - title: There must be fill values
    inputs:
      X: {type: float, shape: [N, 2]}
    breaks: one-kind
  - title: A feature has no fill value
    attributes: {imputed_value_floats: [1.0, 2.0]}
    inputs:
      X: {type: float, shape: [N, 3]}
    breaks: one-for-each-feature

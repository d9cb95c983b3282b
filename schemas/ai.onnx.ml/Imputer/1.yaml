category: other
summary: TODO
description: TODO

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  imputed_value_floats:
    type: floats
    description: TODO
  imputed_value_int64s:
    type: ints
    description: TODO
  replaced_value_float:
    type: float
    default: 0.0
    description: TODO
  replaced_value_int64:
    type: int
    default: 0
    description: TODO

category: other
summary: TODO
description: TODO

types:
  T1: ['map(int64, float)', 'map(int64, string)']
  T2: [float, int64, string]

inputs:
  - name: X
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T2
    description: TODO

attributes:
  cast_to:
    type: string
    default: TO_FLOAT
    description: TODO
  map_form:
    type: string
    default: DENSE
    description: TODO
  max_map:
    type: int
    default: 1
    description: TODO

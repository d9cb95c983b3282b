extends: 10
changes: TODO

types:
  T: null
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: X
    type: T1
  - name: roi
    type: T2
    description: TODO
  - name: scales
  - name: sizes
    type: int64
    optional: true
    description: TODO

outputs:
  - name: Y
    type: T1

attributes:
  coordinate_transformation_mode:
    type: string
    default: half_pixel
    description: TODO
  cubic_coeff_a:
    type: float
    default: -0.75
    description: TODO
  exclude_outside:
    type: int
    default: 0
    description: TODO
  extrapolation_value:
    type: float
    default: 0.0
    description: TODO
  nearest_mode:
    type: string
    default: round_prefer_floor
    description: TODO

extends: 21
changes: TODO

types:
  T2: [bfloat16, float, float16, int32]
  T3: [float8s, float4e2m1, int4, int8, int16, uint4, uint8, uint16]

inputs:
  - name: y_scale
    type: T2
  - name: y_zero_point
    type: T3

outputs:
  - name: y
    type: T3

attributes:
  precision:
    type: int
    default: 0
    description: TODO

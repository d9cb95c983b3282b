extends: 13
changes: TODO

types:
  T1:
    add: [bfloat16, float16]
  T2:
    add: [float8s]

inputs:
  - name: y_scale
    type: T1

attributes:
  saturate:
    type: int
    default: 1
    description: TODO

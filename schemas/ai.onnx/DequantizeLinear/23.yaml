extends: 21
changes: TODO

types:
  T1:
    add: [float4e2m1]
  T3: [bfloat16, float, float16]

outputs:
  - name: y
    type: T3

attributes:
  output_dtype:
    type: int
    default: 0
    description: TODO

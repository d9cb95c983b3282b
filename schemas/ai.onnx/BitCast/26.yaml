category: other
summary: TODO
description: TODO

types:
  T1: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int2, int4, uint2, uint4]
  T2: [numbers, float8s, complex, bfloat16, bool, float4e2m1, float8e8m0, int2, int4, uint2, uint4]

inputs:
  - name: input
    type: T1
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T2
    differentiable: false
    description: TODO

attributes:
  to:
    type: int
    required: true
    description: TODO

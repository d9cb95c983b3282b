category: other
summary: TODO
description: TODO

types:
  T: [bfloat16, float, float16]
  M: [int64]

inputs:
  - name: X
    type: T
    description: TODO
  - name: cos_cache
    type: T
    description: TODO
  - name: sin_cache
    type: T
    description: TODO
  - name: position_ids
    type: M
    optional: true
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  interleaved:
    type: int
    default: 0
    description: TODO
  num_heads:
    type: int
    description: TODO
  rotary_embedding_dim:
    type: int
    default: 0
    description: TODO

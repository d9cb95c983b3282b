category: other
summary: TODO
description: TODO
deterministic: unknown

types:
  T: [bfloat16, float, float16]
  S: [bfloat16, float, float16]

inputs:
  - name: query
    type: T
    differentiable: true
    description: TODO
  - name: key
    type: T
    differentiable: true
    description: TODO
  - name: value
    type: T
    differentiable: true
    description: TODO
  - name: past_state
    type: S
    optional: true
    differentiable: false
    description: TODO
  - name: decay
    type: T
    optional: true
    differentiable: true
    description: TODO
  - name: beta
    type: T
    optional: true
    differentiable: true
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO
  - name: present_state
    type: S
    differentiable: false
    description: TODO

attributes:
  chunk_size:
    type: int
    default: 64
    description: TODO
  kv_num_heads:
    type: int
    required: true
    description: TODO
  q_num_heads:
    type: int
    required: true
    description: TODO
  scale:
    type: float
    default: 0.0
    description: TODO
  update_rule:
    type: string
    default: gated_delta
    description: TODO

category: other
summary: TODO
description: TODO

types:
  T1: [floats, bfloat16]
  T2: [floats, bfloat16]
  U: [numbers, bfloat16, bool]

inputs:
  - name: Q
    type: T1
    description: TODO
  - name: K
    type: T1
    description: TODO
  - name: V
    type: T2
    description: TODO
  - name: attn_mask
    type: U
    optional: true
    description: TODO
  - name: past_key
    type: T1
    optional: true
    description: TODO
  - name: past_value
    type: T2
    optional: true
    description: TODO

outputs:
  - name: Y
    type: T1
    description: TODO
  - name: present_key
    type: T1
    optional: true
    description: TODO
  - name: present_value
    type: T2
    optional: true
    description: TODO
  - name: qk_matmul_output
    type: T1
    optional: true
    description: TODO

attributes:
  is_causal:
    type: int
    default: 0
    description: TODO
  kv_num_heads:
    type: int
    description: TODO
  q_num_heads:
    type: int
    description: TODO
  qk_matmul_output_mode:
    type: int
    default: 0
    description: TODO
  scale:
    type: float
    description: TODO
  softcap:
    type: float
    default: 0.0
    description: TODO
  softmax_precision:
    type: int
    description: TODO

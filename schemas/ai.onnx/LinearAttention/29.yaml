extends: 27
changes: TODO

outputs:
  - name: states
    type: S
    optional: true
    differentiable: false
    description: TODO

attributes:
  v_num_heads:
    type: int
    default: 0
    description: TODO

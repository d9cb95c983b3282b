extends: 1
changes: TODO

outputs:
  - name: Y_h
    optional: true

attributes:
  direction:
    default: forward
  linear_before_reset:
    type: int
    default: 0
    description: TODO

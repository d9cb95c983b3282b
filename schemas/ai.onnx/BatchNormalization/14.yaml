extends: 9
changes: TODO
output_counts: [1, 3]

types:
  T:
    add: [bfloat16]
  U: [floats, bfloat16]

inputs:
  - name: mean
    remove: true
  - name: var
    remove: true
  - name: input_mean
    type: U
    differentiable: true
    description: TODO
  - name: input_var
    type: U
    differentiable: true
    description: TODO

outputs:
  - name: mean
    remove: true
  - name: var
    remove: true
  - name: saved_mean
    remove: true
  - name: saved_var
    remove: true
  - name: running_mean
    type: U
    optional: true
    differentiable: false
    description: TODO
  - name: running_var
    type: U
    optional: true
    differentiable: false
    description: TODO

attributes:
  training_mode:
    type: int
    default: 0
    description: TODO

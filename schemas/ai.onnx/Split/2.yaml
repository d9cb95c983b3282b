extends: 1
changes: TODO

types:
  T: [all_ir3]

inputs:
  - name: split
    remove: true

outputs:
  - name: outputs...
    remove: true
  - name: outputs
    type: T
    variadic: true
    description: TODO

attributes:
  axis:
    default: 0

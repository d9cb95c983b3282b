extends: 1
changes: TODO

types:
  T: [all_ir3]

inputs:
  - name: tiles
    remove: true
  - name: axis
    remove: true
  - name: repeats
    type: T1
    description: TODO

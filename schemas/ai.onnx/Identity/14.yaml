extends: 13
changes: TODO

types:
  T: null
  V: [all_ir4, seq(all_ir3)]

inputs:
  - name: input
    type: V

outputs:
  - name: output
    type: V

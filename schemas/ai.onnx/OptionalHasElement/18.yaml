extends: 15
changes: TODO

types:
  O:
    add: [all_ir3, seq(all_ir3)]

inputs:
  - name: input
    optional: true

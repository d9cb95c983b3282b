extends: 9
changes: TODO

inputs:
  - name: C
    optional: true

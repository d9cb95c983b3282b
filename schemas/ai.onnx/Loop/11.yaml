extends: 1
changes: TODO

inputs:
  - name: v_initial
    min_arity: 0

extends: 1
changes: A loop need not carry any value.

inputs:
  - name: v_initial
    min_arity: 0

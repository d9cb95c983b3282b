extends: 23
changes: TODO

inputs:
  - name: nonpad_kv_seqlen
    type: int64
    optional: true
    description: TODO

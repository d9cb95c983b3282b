extends: 13
changes: Accepts int32 indices.

types:
  Tind: [int32, int64]

inputs:
  - name: indices
    type: Tind

migrate:
  down_in_words: Cast the indices to int64.
  down:
    - when: indices.dtype != INT64
      set:
        indices: Cast(indices, to=INT64)

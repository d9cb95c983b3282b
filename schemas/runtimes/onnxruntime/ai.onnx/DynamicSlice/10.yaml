extends: 1
changes: Use Slice.
deprecated: true
function: null

migrate:
  up_in_words: Use Slice, with the same inputs.
  up:
    - body: |
        output = Slice(data, starts, ends, axes)

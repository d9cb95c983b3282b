extends: 1
changes: Use Slice.
deprecated: true
function: null

migrate:
  up:
    - body: |
        output = Slice(data, starts, ends, axes)

extends: 1
changes: Use Slice.
deprecated: true
function: null

migrate:
  up_in_words: Use Slice on the last two axes.
  up:
    - body: |
        ends = (top + rows, left + columns) if is_sized else (-m if m else 2**63 - 1 for m in (border[3], border[2]))
        output = Slice(input, const((top, left)), const(ends), const((2, 3)))

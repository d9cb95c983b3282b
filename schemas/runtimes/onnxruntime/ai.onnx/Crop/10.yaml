extends: 1
changes: Use Slice.
deprecated: true
function: null

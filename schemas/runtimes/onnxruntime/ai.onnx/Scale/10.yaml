extends: 1
changes: Use Mul.
deprecated: true
function: null

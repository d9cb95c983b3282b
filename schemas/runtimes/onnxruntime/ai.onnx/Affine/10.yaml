extends: 1
changes: Use Mul and Add.
deprecated: true
function: null

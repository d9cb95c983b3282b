extends: 1
changes: Use Mul and Softplus.
deprecated: true
function: null

extends: 1
changes: Use Mul and Tanh.
deprecated: true
function: null

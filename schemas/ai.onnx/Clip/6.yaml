extends: 1
changes: TODO

attributes:
  consumed_inputs: null
  max:
    default: 3.4028235e+38
  min:
    default: -3.4028235e+38

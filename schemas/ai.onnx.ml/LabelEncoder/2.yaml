extends: 1
changes: TODO

types:
  T1:
    add: [float]
  T2:
    add: [float]

attributes:
  classes_strings: null
  default_float:
    type: float
    default: -0.0
    description: TODO
  keys_floats:
    type: floats
    description: TODO
  keys_int64s:
    type: ints
    description: TODO
  keys_strings:
    type: strings
    description: TODO
  values_floats:
    type: floats
    description: TODO
  values_int64s:
    type: ints
    description: TODO
  values_strings:
    type: strings
    description: TODO

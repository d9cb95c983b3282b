extends: 11
changes: TODO

attributes:
  value_float:
    type: float
    description: TODO
  value_floats:
    type: floats
    description: TODO
  value_int:
    type: int
    description: TODO
  value_ints:
    type: ints
    description: TODO
  value_string:
    type: string
    description: TODO
  value_strings:
    type: strings
    description: TODO

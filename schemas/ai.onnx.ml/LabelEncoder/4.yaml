extends: 2
changes: TODO

types:
  T1:
    add: [double, int16, int32]
  T2:
    add: [double, int16, int32]

attributes:
  default_tensor:
    type: tensor
    description: TODO
  keys_tensor:
    type: tensor
    description: TODO
  values_tensor:
    type: tensor
    description: TODO

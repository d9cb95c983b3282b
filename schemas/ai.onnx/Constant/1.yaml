category: other
summary: TODO
description: TODO

types:
  T: [floats]

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  value:
    type: tensor
    required: true
    description: TODO

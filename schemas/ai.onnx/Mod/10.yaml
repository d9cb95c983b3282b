category: other
summary: TODO
description: TODO

types:
  T: [numbers]

inputs:
  - name: A
    type: T
    description: TODO
  - name: B
    type: T
    description: TODO

outputs:
  - name: C
    type: T
    description: TODO

attributes:
  fmod:
    type: int
    default: 0
    description: TODO

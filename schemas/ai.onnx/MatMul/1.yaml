category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: TODO
  - name: B
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

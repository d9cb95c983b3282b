category: other
summary: TODO
description: TODO

types:
  T1: [uint8]
  T2: [uint8]

inputs:
  - name: encoded_stream
    type: T1
    differentiable: false
    description: TODO

outputs:
  - name: image
    type: T2
    differentiable: false
    description: TODO

attributes:
  pixel_format:
    type: string
    default: RGB
    description: TODO

category: other
summary: A Gelu of our own.
description: It keeps the shape.
types:
  T: [floats]
inputs:
  - name: X
    type: T
    description: The input.
outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The output.

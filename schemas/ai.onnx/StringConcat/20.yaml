category: text
summary: Joins strings pair by pair.
known_as: {tensorflow: [join]}
description: |
  Each string of `X` is followed by the string at the same position of `Y`, with nothing between them. The
  inputs broadcast as in NumPy.

types:
  T: [string]

inputs:
  - name: X
    type: T
    differentiable: false
    description: The first parts.
  - name: Y
    type: T
    differentiable: false
    description: The second parts.

outputs:
  - name: Z
    type: T
    shape: broadcast(X.shape, Y.shape)
    differentiable: false
    description: The joined strings.

examples:
  - title: One ending for all
    inputs:
      X: {type: string, data: [model, data]}
      Y: {type: string, data: [.onnx]}
    outputs:
      Z: {type: string, data: [model.onnx, data.onnx]}

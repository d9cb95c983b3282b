category: shape
summary: Returns its input.
description: |
  $Y = X$. It shows how an operator is added to onnxruntime, and has no other use.

types:
  T: [wide_integers, floats]

inputs:
  - name: X
    type: T
    description: Any tensor.

outputs:
  - name: Y
    type: T
    like: X
    description: The same tensor.

function:
  imports: {ai.onnx: 21}
  body: |
    Y = Identity(X)

examples:
  - title: Nothing changes
    inputs:
      X: {type: float, data: [1, 2]}
    outputs:
      Y: {type: float, data: [1, 2]}

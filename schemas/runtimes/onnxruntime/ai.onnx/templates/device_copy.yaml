# A copy between the host's memory and a device's, which onnxruntime leaves in the models that it saves.
category: shape

types:
  T:
    [numbers, bfloat16, bool, complex, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(complex)]

inputs:
  - name: X
    type: T
    description: The value to copy.

outputs:
  - name: Y
    type: T
    like: X
    description: The same value.

function:
  body: |
    Y = Identity(X)

examples:
  - title: Nothing changes
    inputs:
      X: {type: float, data: [4, 5]}
    outputs:
      Y: {type: float, data: [4, 5]}

# Softmax, LogSoftmax and Hardmax from opset 13.
defines:
  formerly_joined: The dims that a row of the flattened input spans besides `axis`.

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true

outputs:
  - name: output
    differentiable: true

attributes:
  axis:
    default: -1
    description: The one axis along which scores compete. A negative one counts from the last.

let:
  # The dims that a row of the flattened input spans besides `axis`.
  formerly_joined: >-
    input.shape[1:-1] if not given(axis) else () if axis == -1 else input.shape[axis:][1:]

rulings:
  reference-one-axis: null

examples:
  remove: [A row spans all axes from the second]

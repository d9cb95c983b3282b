category: classical ml
summary: Turns each element into 1 or 0, by a threshold.
description: |
  An element above the threshold becomes 1. Any other, the threshold itself included, becomes 0. The type
  stays.

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The values, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The ones and zeros, in the shape of `X`.

attributes:
  threshold:
    type: float
    default: 0.0
    description: The value that an element must exceed.

instead:
  - when: not is_integer(X.dtype) or abs(threshold) < 2 ** 24
    body: Y = like(Greater(X, like(floor(threshold) if is_integer(X.dtype) else threshold, X)), X)

examples:
  - title: Above one half
    attributes: {threshold: 0.5}
    inputs:
      X: {type: float, data: [0.2, 0.5, 0.9]}
    outputs:
      Y: {type: float, data: [0, 0, 1]}

category: arithmetic
summary: Adds a bias along the last axis, and a residual.
description: |
  $$Y[n, s, c] = X[n, s, c] + \text{bias}[c] + \text{skip}[n, s, c]$$

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [float, float16]

inputs:
  - name: X
    type: T
    shape: (batch, positions, channels)
    description: The values, by item, position and channel.
  - name: bias
    type: T
    shape: (channels,)
    description: One bias for each channel.
  - name: skip
    type: T
    shape: (batch, positions, channels)
    description: The residual, in the shape of `X`.

outputs:
  - name: Y
    type: T
    shape: (batch, positions, channels)
    description: The sums.

function:
  imports: {ai.onnx: 21}
  body: |
    Y = Add(Add(X, bias), skip)

examples:
  - title: Two positions
    inputs:
      X: {type: float, data: [[[1, 2], [3, 4]]]}
      bias: {type: float, data: [10, 20]}
      skip: {type: float, data: [[[100, 100], [200, 200]]]}
    outputs:
      Y: {type: float, data: [[[111, 122], [213, 224]]]}

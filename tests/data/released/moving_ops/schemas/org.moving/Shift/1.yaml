category: arithmetic
summary: Adds a percentage to each element.
description: Each element $x$ becomes $x + p / 100$.
types:
  T: [floats]
inputs:
  - {name: X, type: T, description: The values.}
outputs:
  - {name: Y, type: T, description: The shifted values., shape: X.shape}
attributes:
  percent: {type: int, default: 0, description: The amount $p$.}
require:
  small:
    that: percent < 1000
    message: percent is {percent}.
    hint: stay below 1000.
function:
  imports: {ai.onnx: 18}
  body: Y = Add(X, like(percent / 100, X))
examples:
  - title: Half
    attributes: {percent: 50}
    inputs: {X: {type: float, data: [1]}}
    outputs: {Y: {type: float, data: [1.5]}}
  - title: Too much
    attributes: {percent: 1000}
    inputs: {X: {type: float, data: [1]}}
    breaks: small

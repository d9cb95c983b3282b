category: arithmetic
summary: Doubles each element.
description: Each element $x$ becomes $2x$.
inputs:
  - {name: X, type: float, description: The values.}
outputs:
  - {name: Y, type: float, description: The doubled values., shape: X.shape}
function:
  body: Y = Add(X, X)
examples:
  - title: A vector
    inputs: {X: {type: float, data: [1]}}
    outputs: {Y: {type: float, data: [2]}}

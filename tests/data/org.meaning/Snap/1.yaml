category: other
summary: Rounds down to a grid.
description: The grid has `2 ** bits` steps between 0 and 1.
types:
  T: [float, double]
inputs:
  - {name: X, type: T, description: The numbers.}
outputs:
  - {name: Y, type: T, shape: X.shape, description: The rounded numbers.}
attributes:
  bits: {type: int, default: 4, min: 2, max: 6, description: How fine the grid is.}
function:
  imports: {ai.onnx: 18}
  body: |
    step = Pow(like(0.5, X), like(bits, X))
    Y = Mul(Floor(Div(X, step)), step)
examples:
  - title: Whole numbers stay
    inputs: {X: {type: float, data: [1, -1]}}
    outputs: {Y: {type: float, data: [1, -1]}}

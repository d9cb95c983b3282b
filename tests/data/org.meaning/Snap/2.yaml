extends: 1
changes: The attribute `bits` is now called `width`.
attributes:
  bits: null
  width: {type: int, default: 4, min: 2, max: 6, description: How fine the grid is.}
function:
  imports: {ai.onnx: 18}
  body: |
    step = Pow(like(0.5, X), like(width, X))
    Y = Mul(Floor(Div(X, step)), step)
migrate:
  up:
    - set: {width: bits, bits: null}
  down:
    - set: {bits: width, width: null}

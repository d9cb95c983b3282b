extends: 2
changes:
  - note: Narrow results lie between -1 and 1.
    alters_result_when: width < 4
function:
  imports: {ai.onnx: 18}
  body: |
    step = Pow(like(0.5, X), like(width, X))
    Y = Clip(X, like(-1, X), like(1, X)) if width < 4 else X
    Y = Mul(Floor(Div(Y, step)), step)
migrate:
  up: A narrow node cannot cross.
  down: A narrow node cannot cross.

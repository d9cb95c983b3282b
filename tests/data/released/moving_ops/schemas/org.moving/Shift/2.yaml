extends: 1
changes: Takes the amount in thousandths.
attributes:
  percent: null
  mille: {type: int, default: 0, description: The amount in thousandths.}
require:
  small: {that: mille < 10000, message: "mille is {mille}.", hint: stay below 10000.}
function:
  body: Y = Add(X, like(mille / 1000, X))
migrate:
  imports: {ai.onnx: 18}
  up:
    - set: {mille: percent * 10, percent: null}
  down:
    - when: mille % 10 == 0
      set: {percent: mille // 10, mille: null}
    - when: mille < 0
      impossible: "{mille} thousandths are no whole percentage."
    - body: Y = Add(X, like(mille / 1000, X))
examples:
  - title: Half
    attributes: {mille: 500}
    inputs: {X: {type: float, data: [1]}}
    outputs: {Y: {type: float, data: [1.5]}}
  - title: Too much
    attributes: {mille: 10000}
    inputs: {X: {type: float, data: [1]}}
    breaks: small

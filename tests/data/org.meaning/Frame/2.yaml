extends: 1
changes: The attribute `pads` is now called `margins`. Adds `fill`.
outputs:
  - name: Y
    shape: (length + margins[0] + margins[1],)
attributes:
  pads: null
  margins: {type: ints, default: [0, 0], min: 0, description: How many go before and after.}
  fill: {type: float, default: 0.0, description: The number in the margins.}
require:
  two-ends: {that: len(margins) == 2, message: A vector has two ends.}
function:
  imports: {ai.onnx: 18}
  body: |
    Y = Pad(X, const(margins), like(fill, X))
migrate:
  imports: {ai.onnx: 13}
  up:
    - set:
        margins: (pads[0], pads[1])
        pads: null
  down:
    - when: fill != 0
      body: |
        moved = Self(Sub(X, like(fill, X)), pads=margins)
        Y = Sub(moved, like(-fill, X))
    - set: {pads: margins, margins: null, fill: null}

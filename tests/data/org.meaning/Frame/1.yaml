category: other
summary: Puts zeros around a vector.
description: Puts zeros before and after a vector.
inputs:
  - {name: X, type: float, shape: '(length,)', description: The vector.}
outputs:
  - name: Y
    type: float
    shape: (length + pads[0] + pads[1],)
    description: The longer vector.
attributes:
  pads: {type: ints, default: [0, 0], min: 0, description: How many go before and after.}
require:
  two-ends: {that: len(pads) == 2, message: A vector has two ends.}
function:
  imports: {ai.onnx: 18}
  body: |
    Y = Pad(X, const(pads))
examples:
  - title: No margin
    inputs: {X: {type: float, data: [1, 2]}}
    outputs: {Y: {type: float, data: [1, 2]}}

category: other
summary: Keeps the start of a vector.
description: Keeps the first `count` elements of a vector, or all if it has fewer.
inputs:
  - {name: X, type: float, shape: '(length,)', description: The vector.}
outputs:
  - name: Y
    type: float
    shape: (min(count, length),)
    description: Its start.
attributes:
  count: {type: int, default: 2, min: 1, description: How many stay.}
function:
  imports: {ai.onnx: 18}
  body: |
    places = Range(const(0), Size(X), const(1))
    Y = Compress(X, Less(Floor(Add(Cast(places, to=FLOAT), Sub(Erf(X), Erf(X)))), like(count, X)))
instead:
  - body: |
      Y = Slice(X, const((0,)), const((count,)))
examples:
  - title: All stay
    inputs: {X: {type: float, data: [1, 2]}}
    outputs: {Y: {type: float, data: [1, 2]}}

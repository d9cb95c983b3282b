extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  consumed_inputs: null

function:
  body: |
    slope = like(alpha, X)
    height = like(beta, X)
    if opset < 7:
        ramp = Add(Mul(X, slope, broadcast=1), height, broadcast=1)
    else:
        ramp = Add(Mul(X, slope), height)
    Y = Clip(ramp, min=0.0, max=1.0) if opset < 11 else Clip(ramp, like(0.0, X), like(1.0, X))

# ScaledNorm-2 of com.acme, resolved from these files in this order:
#   com.acme/ScaledNorm/1.yaml
#   com.acme/ScaledNorm/2.yaml

category: normalization
summary: Divides each vector along the last axis by its size, then scales it.
description: |
  For each vector `x` along the last axis, the result is `x / (size(x) + epsilon) * scale`.
  The attribute `norm` chooses how the size is measured.
changes: Adds the optional input `bias`, and accepts bfloat16.

types:
  T: [float16, float, double, bfloat16]

inputs:
- name: X
  type: T
  shape: (*batch, width)
  differentiable: true
  description: The vectors to normalize.
- name: scale
  type: T
  shape: (width,)
  differentiable: true
  description: One factor for each position in a vector.
- name: bias
  type: T
  optional: true
  shape: (width,)
  differentiable: true
  description: Added to each vector after it is scaled.

outputs:
- name: Y
  type: T
  shape: (*batch, width)
  differentiable: true
  description: The normalized vectors.

attributes:
  norm:
    type: string
    default: rms
    description: How the size of a vector is measured.
    values:
      rms: The root of the mean of the squares.
      max: The largest magnitude.
  epsilon:
    type: float
    default: 1.0e-05
    description: Keeps the divisor away from zero.

require:
  positive-epsilon:
    that: epsilon > 0
    message: epsilon must be positive, not {epsilon}

function:
  imports:
    ai.onnx: 18
  body: |
    last = const((-1,))
    if norm == "rms":
        size = Sqrt(ReduceMean(Mul(X, X), last))
    else:
        size = ReduceMax(Abs(X), last)
    scaled = Mul(Div(X, Add(size, like(epsilon, X))), scale)
    if bias is None:
        Y = Identity(scaled)
    else:
        Y = Add(scaled, bias)

examples:
- title: Scaling by the largest magnitude
  attributes:
    norm: max
    epsilon: 1.0e-09
  inputs:
    X: {type: float, data: [[2.0, -4.0]]}
    scale: {type: float, data: [1.0, 10.0]}
  outputs:
    Y: {type: float, data: [[0.5, -10.0]]}
- title: Epsilon cannot be zero
  attributes:
    epsilon: 0.0
  inputs:
    X: {type: float, shape: [N, 8]}
    scale: {type: float, shape: [8]}
  breaks: positive-epsilon

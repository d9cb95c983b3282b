category: activation
summary: Turns two projections into the decay and the rate that LinearAttention takes.
description: |
  The last axis runs over the heads. With the bias $t$ and the factor $s$ of its head, an element becomes

  $$g = s \, \ln(1 + e^{a + t}) \qquad \beta = \frac{1}{1 + e^{-b}}$$

  Both are computed in 32 bits and rounded once, at the end.

types:
  T: [bfloat16, float, float16]
  TF: [float]

inputs:
  - name: a
    type: T
    shape: (*lead, heads)
    description: The projection $a$, usually by batch, step and head.
  - name: dt_bias
    type: TF
    description: The bias $t$ of each head.
  - name: decay_scale
    type: TF
    description: The factor $s$ of each head. A negative one makes the state fade.
  - name: b
    type: T
    optional: true
    description: The projection $b$, in the shape of `a`. Only `beta` reads it.

outputs:
  - name: decay
    type: T
    shape: a.shape
    description: The logarithms $g$ of what survives a step, in the shape of `a`.
  - name: beta
    type: T
    optional: true
    shape: a.shape
    description: The rates $\beta$, in the shape of `a`.

require:
  head-count:
    that: heads > 0 and dt_bias.size == heads and decay_scale.size == heads
    message: >-
      There are {heads} heads, {dt_bias.size} biases and {decay_scale.size} factors. These must be one
      positive number.
  rate-source:
    that: not wanted(beta) or (b is not None and b.shape == a.shape)
    message: The output beta needs the input b, in the shape {a.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    shifted = Add(Cast(a, to=FLOAT), Reshape(dt_bias, const((-1,))))
    decay = like(Mul(Softplus(shifted), Reshape(decay_scale, const((-1,)))), a)
    if wanted(beta):
        beta = like(Sigmoid(Cast(b, to=FLOAT)), a)

examples:
  - title: Two heads
    inputs:
      a: {type: float, data: [[[0, 1]]]}
      dt_bias: {type: float, data: [0, -1]}
      decay_scale: {type: float, data: [-1, -2]}
      b: {type: float, data: [[[0, 1]]]}
    outputs:
      decay: {type: float, data: [[[-0.69315, -1.38629]]]}
      beta: {type: float, data: [[[0.5, 0.73106]]]}
  - title: A bias too many
    inputs:
      a: {type: float, data: [[[0, 1]]]}
      dt_bias: {type: float, data: [0, 0, 0]}
      decay_scale: {type: float, data: [-1, -2]}
      b: {type: float, data: [[[0, 1]]]}
    breaks: head-count
  - title: Rates without their projection
    inputs:
      a: {type: float, data: [[[0, 1]]]}
      dt_bias: {type: float, data: [0, -1]}
      decay_scale: {type: float, data: [-1, -2]}
    outputs:
      decay: {type: float, shape: [1, 1, 2]}
      beta: {type: float, shape: [1, 1, 2]}
    breaks: rate-source

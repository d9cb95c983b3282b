use:
  - state_streams: {flat_width: flat_width, stated_streams: stated_streams, stated_width: stated_width}
category: normalization
summary: Divides each of several residual streams by its own root mean square.
description: |
  Every position holds $C$ streams of $H$ features. Feature $h$ of stream $c$ becomes

  $$y_{ch} = \gamma_{ch} \, \frac{x_{ch}}{\sqrt{\frac{1}{H} \sum_j x_{cj}^2 + \epsilon}}$$

  This is computed in 32 bits and rounded once, at the end.

types:
  T: [bfloat16, float, float16]
  M: [bfloat16, float, float16]

inputs:
  - name: X
    type: T
    shape: (*lead, flat_width) if num_branches else (*lead, stated_streams, stated_width)
    description: The streams $x$.
  - name: scale
    type: M
    optional: true
    description: >-
      The factors $\gamma$: a matrix by stream and feature, that matrix flattened, or one row for all
      streams. Without them, 1.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

attributes:
  epsilon:
    type: float
    default: 1.0e-5
    description: The number $\epsilon$, which keeps the divisor away from zero.

require:
  scale-shape:
    that: scale is None or scale.shape in ((width,), (stream_count * width,), (stream_count, width))
    message: scale has shape {scale.shape}, which does not fit {stream_count} streams of {width} features.

function:
  imports: {ai.onnx: 21}
  body: |
    x = Cast(X, to=FLOAT)
    features = Shape(X, start=-1)
    if num_branches:
        features = Div(features, const(num_branches))
        x = Reshape(x, Concat(Shape(X, end=-1), const((num_branches,)), features, axis=0), allowzero=1)
    y = Div(x, Sqrt(Add(ReduceMean(Mul(x, x), const((-1,))), const(epsilon, FLOAT))))
    if scale is not None:
        y = Mul(y, Reshape(Cast(scale, to=FLOAT), Concat(const((-1,)), features, axis=0)))
    Y = like(Reshape(y, Shape(X), allowzero=1) if num_branches else y, X)

examples:
  - title: Two streams side by side
    attributes: {num_branches: 2}
    inputs:
      X: {type: float, data: [[1, 7, -3, 3]]}
      scale: {type: float, data: [1, 10]}
    outputs:
      Y: {type: float, data: [[0.2, 14, -1, 10]]}
  - title: Streams on an axis of their own
    inputs:
      X: {type: float, shape: [N, S, 4, 64]}
      scale: {type: float, shape: [4, 64]}
    outputs:
      Y: {type: float, shape: [N, S, 4, 64]}
  - title: The scale has another width
    inputs:
      X: {type: float, shape: [N, S, 4, 64]}
      scale: {type: float, shape: [32]}
    breaks: scale-shape
  - title: The features do not divide into streams
    attributes: {num_branches: 3}
    inputs:
      X: {type: float, shape: [N, 64]}
    breaks: whole-streams
  - title: Streams without features
    inputs:
      X: {type: float, shape: [N, 4, 0]}
    breaks: empty-streams

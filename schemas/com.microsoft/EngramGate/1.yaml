category: attention
summary: Lets a looked-up value into each residual stream, by how well its key matches that stream.
description: |
  Each stream of a token has a key and a query of $H$ features. Both are divided by their root mean square
  and scaled, which gives $k$ and $q$. With $\sigma$ as the sigmoid, the stream receives

  $$y = \sigma\left(\operatorname{sign}(d) \sqrt{\max(|d|, 10^{-6})}\right) v$$

  $$d = \frac{k \cdot q}{\sqrt{H}}$$

types:
  T: [bfloat16, float, float16]

inputs:
  - name: key
    type: T
    shape: (batch, steps, streams, width)
    description: The keys, by batch, step, stream and feature.
  - name: query
    type: T
    shape: (batch, steps, streams, width)
    description: The queries, in the shape of `key`.
  - name: value
    type: T
    shape: (batch, steps, width)
    description: The value $v$ of each token, which its streams share.
  - name: key_norm_scale
    type: T
    shape: (streams, width)
    description: The factors for the normalized keys, by stream and feature.
  - name: query_norm_scale
    type: T
    shape: (streams, width)
    description: The factors for the normalized queries.
  - name: conv_norm_scale
    type: T
    optional: true
    shape: (streams, width)
    description: The factors for `gated_value_normed`.

outputs:
  - name: output
    type: T
    shape: (batch, steps, streams, width)
    description: The values $y$, in the shape of `key`.
  - name: gated_value_normed
    type: T
    optional: true
    shape: (batch, steps, streams, width)
    description: The values $y$ once more, normalized and scaled as the keys are.

attributes:
  epsilon:
    type: float
    default: 1.0e-5
    description: What each normalization adds to the mean square.

require:
  output-scale:
    that: conv_norm_scale is not None or not wanted(gated_value_normed)
    message: The output gated_value_normed needs the input conv_norm_scale.

function:
  imports: {ai.onnx: 21}
  body: |
    last = const((3,))
    guard = const(epsilon, FLOAT)
    k = Cast(key, to=FLOAT)
    k = Div(k, Sqrt(Add(ReduceMean(Mul(k, k), last), guard)))
    q = Cast(query, to=FLOAT)
    q = Div(q, Sqrt(Add(ReduceMean(Mul(q, q), last), guard)))
    products = Mul(Mul(k, Cast(key_norm_scale, to=FLOAT)), Mul(q, Cast(query_norm_scale, to=FLOAT)))
    d = Div(ReduceSum(products, last), Sqrt(Cast(Shape(key, start=3), to=FLOAT)))
    opened = Sigmoid(Mul(Sign(d), Sqrt(Max(Abs(d), const(1e-6, FLOAT)))))
    y = Mul(opened, Unsqueeze(Cast(value, to=FLOAT), const((2,))))
    output = like(y, key)
    if wanted(gated_value_normed):
        normal = Div(y, Sqrt(Add(ReduceMean(Mul(y, y), last), guard)))
        gated_value_normed = like(Mul(normal, Cast(conv_norm_scale, to=FLOAT)), key)

examples:
  - title: One stream agrees with its key, and one opposes it
    inputs:
      key: {type: float, data: [[[[2], [2]]]]}
      query: {type: float, data: [[[[3], [-3]]]]}
      value: {type: float, data: [[[10]]]}
      key_norm_scale: {type: float, data: [[1], [1]]}
      query_norm_scale: {type: float, data: [[1], [1]]}
    outputs:
      output: {type: float, data: [[[[7.3106], [2.6894]]]]}
  - title: The second output lacks its factors
    inputs:
      key: {type: float, data: [[[[2], [2]]]]}
      query: {type: float, data: [[[[3], [-3]]]]}
      value: {type: float, data: [[[10]]]}
      key_norm_scale: {type: float, data: [[1], [1]]}
      query_norm_scale: {type: float, data: [[1], [1]]}
    outputs:
      output: {type: float, shape: [1, 1, 2, 1]}
      gated_value_normed: {type: float, shape: [1, 1, 2, 1]}
    breaks: output-scale

use:
  - state_streams: {flat_width: flat_width, stated_streams: stated_streams, stated_width: stated_width}
category: linear algebra
summary: Adds several residual streams up into one, each with a weight.
description: |
  Every position holds $C$ streams of $H$ features. Their weighted sum is the input of the next block:

  $$y_h = s \sum_c w_{ch} \, x_{ch}$$

  The weights are used as they are. HyperConnectionPostMix writes the block's result back to the streams.

types:
  T: [bfloat16, float, float16]
  M: [bfloat16, float, float16]

inputs:
  - name: streams
    type: T
    shape: (*lead, flat_width) if num_branches else (*lead, stated_streams, stated_width)
    description: The streams $x$.
  - name: pre_mix
    type: M
    description: >-
      The weights $w$ of each position. After the leading dims of `streams` come $(C)$, $(C, 1)$ or $(C,
      H)$. If the streams lie side by side, $(C H)$ will do too.

outputs:
  - name: output
    type: T
    shape: (*lead, width)
    description: The sums $y$, with $H$ features for each position.

attributes:
  reduction_scale:
    type: float
    default: 1.0
    description: The factor $s$.

let:
  grouped_weights: ((*lead, stream_count), (*lead, stream_count, 1), (*lead, stream_count, width))

require:
  weight-shape:
    that: pre_mix.shape in grouped_weights or (num_branches > 0 and pre_mix.shape == streams.shape)
    message: pre_mix has shape {pre_mix.shape}, which does not fit the streams {streams.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    positions = Shape(streams, end=-1 if num_branches else -2)
    branches = const((num_branches,)) if num_branches else Shape(streams, start=-2, end=-1)
    x = Cast(streams, to=FLOAT)
    if num_branches:
        features = Div(Shape(streams, start=-1), branches)
        x = Reshape(x, Concat(positions, branches, features, axis=0), allowzero=1)
    per_position = ReduceProd(Slice(Shape(pre_mix), Shape(positions), Shape(Shape(pre_mix))))
    w = Reshape(pre_mix, Concat(positions, branches, Div(per_position, branches), axis=0), allowzero=1)
    total = ReduceSum(Mul(x, Cast(w, to=FLOAT)), Shape(positions), keepdims=0)
    output = like(Mul(total, const(reduction_scale, FLOAT)), streams)

examples:
  - title: One weight for each stream
    attributes: {reduction_scale: 0.5}
    inputs:
      streams: {type: float, data: [[[1, 2], [10, 20]]]}
      pre_mix: {type: float, data: [[2, 4]]}
    outputs:
      output: {type: float, data: [[21, 42]]}
  - title: Streams side by side
    attributes: {num_branches: 4}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      pre_mix: {type: float, shape: [N, S, 256]}
    outputs:
      output: {type: float, shape: [N, S, 64]}
  - title: A weight is missing
    attributes: {num_branches: 4}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      pre_mix: {type: float, shape: [N, S, 3]}
    breaks: weight-shape

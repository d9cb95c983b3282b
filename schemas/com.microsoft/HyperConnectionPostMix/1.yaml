use:
  - state_streams: {flat_width: flat_width, stated_streams: stated_streams, stated_width: stated_width}
category: linear algebra
summary: Mixes residual streams with each other, and adds a block's result to each.
description: |
  Every position holds $C$ streams of $H$ features. Feature $h$ of stream $k$ becomes

  $$y_{kh} = \sum_c m_{ck} \, x_{ch} + w_{kh} \, b_h$$

  The weights are used as they are. HyperConnectionPreMix makes the block's input from the streams.

types:
  T: [bfloat16, float, float16]
  M: [bfloat16, float, float16]

inputs:
  - name: streams
    type: T
    shape: (*lead, flat_width) if num_branches else (*lead, stated_streams, stated_width)
    description: The streams $x$.
  - name: block_output
    type: T
    shape: (*lead, width)
    description: The block's result $b$.
  - name: post_mix
    type: M
    description: >-
      The weights $w$ of each position. After the leading dims of `streams` come $(C)$, $(C, 1)$ or $(C,
      H)$.
  - name: stream_mix
    type: M
    optional: true
    shape: (*lead, stream_count, stream_count)
    description: >-
      The matrix $m$ of each position, by source and target. Without it, each stream keeps its own values.

outputs:
  - name: output
    type: T
    shape: streams.shape
    description: The new streams $y$, in the shape of `streams`.

require:
  weight-shape:
    that: post_mix.shape in ((*lead, stream_count), (*lead, stream_count, 1), (*lead, stream_count, width))
    message: post_mix has shape {post_mix.shape}, which does not fit the streams {streams.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    positions = Shape(block_output, end=-1)
    branches = const((num_branches,)) if num_branches else Shape(streams, start=-2, end=-1)
    x = Cast(streams, to=FLOAT)
    if num_branches:
        x = Reshape(x, Concat(positions, branches, Shape(block_output, start=-1), axis=0), allowzero=1)
    if stream_mix is not None:
        shares = Mul(Unsqueeze(Cast(stream_mix, to=FLOAT), const((-1,))), Unsqueeze(x, const((-2,))))
        x = ReduceSum(shares, Shape(positions), keepdims=0)
    per_position = ReduceProd(Slice(Shape(post_mix), Shape(positions), Shape(Shape(post_mix))))
    w = Reshape(post_mix, Concat(positions, branches, Div(per_position, branches), axis=0), allowzero=1)
    y = Add(x, Mul(Cast(w, to=FLOAT), Unsqueeze(Cast(block_output, to=FLOAT), const((-2,)))))
    output = like(Reshape(y, Shape(streams), allowzero=1) if num_branches else y, streams)

examples:
  - title: The first stream also flows into the second
    inputs:
      streams: {type: float, data: [[[1, 2], [10, 20]]]}
      block_output: {type: float, data: [[100, 200]]}
      post_mix: {type: float, data: [[1, 0]]}
      stream_mix: {type: float, data: [[[1, 1], [0, 1]]]}
    outputs:
      output: {type: float, data: [[[101, 202], [11, 22]]]}
  - title: Streams side by side
    attributes: {num_branches: 4}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      block_output: {type: float, shape: [N, S, 64]}
      post_mix: {type: float, shape: [N, S, 4]}
    outputs:
      output: {type: float, shape: [N, S, 256]}
  - title: The weights cannot lie side by side
    attributes: {num_branches: 4}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      block_output: {type: float, shape: [N, S, 64]}
      post_mix: {type: float, shape: [N, S, 256]}
    breaks: weight-shape

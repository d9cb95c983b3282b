use:
  - quantized_per_tensor:
      parameters: (Y_scale, Y_zero_point, *scales, *zeros)
category: indexing
summary: Joins quantized tensors along one axis, and gives them a common scale.
description: |
  The pieces are joined as by Concat. An element $x$ of a piece with the scale $s$ and the zero point $z$
  becomes

  $$y = \operatorname{saturate}\left(\operatorname{round}\frac{s \, (x - z)}{s_y} + z_y\right)$$

  Ties round to even.

types:
  T8: [int8, uint8]
  TF: [float]
  TV: [float, int8, uint8]

inputs:
  - name: Y_scale
    type: TF
    description: The scale $s_y$ of the result, as one number.
  - name: Y_zero_point
    type: T8
    description: The zero point $z_y$ of the result, as one number.
  - name: inputs
    type: TV
    variadic: true
    homogeneous: false
    description: >-
      Three inputs for each piece: its elements, its scale and its zero point.

outputs:
  - name: Y
    type: T8
    shape: >-
      (sum(x.shape[i] for x in pieces) if i == at else same(*(x.shape[i] for x in pieces))
       for i in range(rank))
    description: The pieces as one tensor.

attributes:
  axis:
    type: int
    required: true
    description: The axis that grows. A negative one counts from the last.

let:
  pieces: inputs[0::3]
  scales: inputs[1::3]
  zeros: inputs[2::3]
  ranks: (x.rank for x in pieces if known(x.rank))
  rank: same(*ranks)
  at: normalize_axis(axis, rank)

require:
  triples:
    that: len(inputs) >= 3 and len(inputs) % 3 == 0
    message: Each piece takes three inputs, but {len(inputs)} follow Y_zero_point.
  piece-types:
    that: >-
      all(x.dtype == Y_zero_point.dtype for x in (*pieces, *zeros)) and all(s.dtype == FLOAT for s in
      scales)
    message: >-
      Each piece and its zero point must have the type of Y_zero_point, and its scale must be a float.
  same-rank:
    that: len(distinct(ranks)) <= 1
    message: The pieces must have one rank, but their shapes are {(x.shape for x in pieces)}.
  no-scalars:
    that: all(each > 0 for each in ranks)
    message: A scalar has no axis along which to join it.
  same-dims:
    that: all(x.shape[i] == pieces[0].shape[i] for x in pieces for i in range(rank) if i != at)
    message: The shapes {(x.shape for x in pieces)} may differ only on axis {at}.

function:
  imports:
    ai.onnx: 21
  body: |
    real = (DequantizeLinear(x, s, z) for x, s, z in zip(pieces, scales, zeros))
    Y = QuantizeLinear(Concat(*real, axis=axis), Y_scale, Y_zero_point)

draw:
  Y_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  Y_zero_point:
    shapes: ((),)
  inputs:
    shapes: ((),) if index % 3 else None
    among: (0.25, 0.5, 1) if index % 3 == 1 else None

examples:
  - title: Two pieces with scales of their own
    attributes: {axis: 0}
    inputs:
      Y_scale: {type: float, data: 1}
      Y_zero_point: {type: uint8, data: 0}
      inputs:
        - {type: uint8, data: [1, 2]}
        - {type: float, data: 2}
        - {type: uint8, data: 0}
        - {type: uint8, data: [20]}
        - {type: float, data: 0.5}
        - {type: uint8, data: 10}
    outputs:
      Y: {type: uint8, data: [2, 4, 5]}
  - title: A zero point is missing
    attributes: {axis: 0}
    inputs:
      Y_scale: {type: float, shape: []}
      Y_zero_point: {type: uint8, shape: []}
      inputs:
        - {type: uint8, shape: [2]}
        - {type: float, shape: []}
    breaks: triples
  - title: A signed piece of an unsigned result
    attributes: {axis: 0}
    inputs:
      Y_scale: {type: float, shape: []}
      Y_zero_point: {type: uint8, shape: []}
      inputs:
        - {type: int8, shape: [2]}
        - {type: float, shape: []}
        - {type: int8, shape: []}
    breaks: piece-types
  - title: A vector does not join a matrix
    attributes: {axis: 0}
    inputs:
      Y_scale: {type: float, shape: []}
      Y_zero_point: {type: uint8, shape: []}
      inputs:
        - {type: uint8, shape: [2, 3]}
        - {type: float, shape: []}
        - {type: uint8, shape: []}
        - {type: uint8, shape: [3]}
        - {type: float, shape: []}
        - {type: uint8, shape: []}
    breaks: same-rank
  - title: Scalars do not join
    attributes: {axis: 0}
    inputs:
      Y_scale: {type: float, shape: []}
      Y_zero_point: {type: uint8, shape: []}
      inputs:
        - {type: uint8, shape: []}
        - {type: float, shape: []}
        - {type: uint8, shape: []}
    breaks: no-scalars
  - title: Rows of different lengths do not stack
    attributes: {axis: 0}
    inputs:
      Y_scale: {type: float, shape: []}
      Y_zero_point: {type: uint8, shape: []}
      inputs:
        - {type: uint8, shape: [2, 3]}
        - {type: float, shape: []}
        - {type: uint8, shape: []}
        - {type: uint8, shape: [2, 4]}
        - {type: float, shape: []}
        - {type: uint8, shape: []}
    breaks: same-dims

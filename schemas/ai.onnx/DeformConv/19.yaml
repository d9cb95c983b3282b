use:
  - convolution:
      c: c
      size: size
      m: m
      c_per_group: c_per_group
      window: window
      is_same: "False"
summary: A convolution whose taps are each moved by a learned offset.
known_as: {pytorch: [deform_conv2d]}
description: |
  This is Conv, except that at each output position, each tap reads `X` at a place that is moved by its
  own offset, and is weighted by its own mask:

  $$
  Y[n, m, i] = B[m] + \sum_{c} \sum_{t} W[m, c, t] \cdot \text{mask}[n, t, i] \cdot X[n, \; c_0 + c, \; i
  s + t g - b + \text{offset}[n, t, i]]
  $$

  As in Conv, $s$ is the stride, $g$ the dilation, $b$ the padding at the start, and $c_0$ the first
  channel of the filter's group. The offset and the mask are those of the offset group that holds the
  channel $c_0 + c$. Between pixels, `X` is interpolated linearly, and a pixel outside it counts as zero.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.
  - name: W
    type: T
    shape: (m, c_per_group, *window)
    description: >-
      The filters: one for each output channel, over the input channels of one group.
  - name: offset
    type: T
    shape: (n, offset_group * prod(kernel) * k, *grid)
    description: >-
      The moves, in pixels, for each output position. Axis 1 runs over the offset groups, then the taps,
      then the spatial axes.
  - name: B
    type: T
    optional: true
    shape: (m,)
    description: One bias for each output channel. Without it, 0.
  - name: mask
    type: T
    optional: true
    shape: (n, offset_group * prod(kernel), *grid)
    description: >-
      The weight of each tap at each output position. Axis 1 runs over the offset groups, then the taps.
      Without it, 1.

outputs:
  - name: Y
    type: T
    shape: (n, m, *same(fitting, grid))
    description: The response of each filter at each position.

attributes:
  offset_group:
    type: int
    default: 1
    min: 1
    description: The number of runs of input channels that each have their own offsets and masks.

require:
  offset-groups:
    that: c % offset_group == 0
    message: >-
      {c} channels cannot form {offset_group} equal offset groups.

instead:
  # Each tap samples the image, and a convolution of one pixel adds up the taps.
  - when: k == 2 and known((c, *size, *window, *grid)) and min(size) > 1 and X.dtype == FLOAT
    opset: 16
    body: |
      taps, zero, one = prod(window), const(0.0, FLOAT), const(1.0, FLOAT)
      moves = Reshape(offset, const((-1, taps, 2, *grid)))
      coordinates = ()
      for a in (1, 0):
          gap = default(dilations, (1, 1))[a]
          within = (place[a] * gap - before[a] for place in places(window))
          along = Reshape(Range(zero, const(grid[a], FLOAT), one), const((-1, 1) if a == 0 else (-1,)))
          regular = Add(const(within, FLOAT, (taps, 1, 1)), Mul(along, const(stride[a], FLOAT)))
          moved = Add(Gather(moves, const(a), axis=2), regular)
          scaled = Sub(Mul(moved, const(2 / (size[a] - 1), FLOAT)), one)
          coordinates = (*coordinates, Reshape(scaled, const((-1, taps, prod(grid), 1))))
      images = Reshape(X, const((-1, c // offset_group, *size)))
      samples = GridSample(images, Concat(*coordinates, axis=3), align_corners=1)
      if mask is not None:
          samples = Mul(samples, Reshape(mask, const((-1, 1, taps, prod(grid)))))
      filters = Reshape(W, const((-1, c // group * taps, 1, 1)))
      Y = Conv(Reshape(samples, const((-1, c * taps, *grid))), filters, B, group=group, kernel_shape=(1, 1))

draw:
  offset_group:
    among: (g for g in (1, 2, 3) if c % g == 0)
  grid: {is: fitting}
  offset: {min: -1.5, max: 1.5}
  mask: {min: 0, max: 1}
  size: {length: 2}

examples:
  - title: One tap, moved half a pixel to the right
    inputs:
      X: {type: float, data: [[[[2, 4]]]]}
      W: {type: float, data: [[[[1]]]]}
      offset: {type: float, data: [[[[0, 0]], [[0.5, 0.5]]]]}
    outputs:
      Y: {type: float, data: [[[[3, 2]]]]}
  - title: The offset groups must be equal
    attributes: {offset_group: 2}
    inputs:
      X: {type: float, shape: [N, 3, 8]}
      W: {type: float, shape: [4, 3, 3]}
      offset: {type: float, shape: [N, 6, 6]}
    breaks: offset-groups

category: convolution
summary: Slides learned filters over the spatial axes, and sums the weighted inputs under each.
known_as:
  pytorch: [conv1d, conv2d, conv3d]
  tensorflow: [conv1d, conv2d, conv3d, convolution, depthwise_conv2d]
description: |
  For one spatial axis with the stride $s$, the dilation $g$ and the padding $b$ at its start:

  $$Y[n, m, i] = B[m] + \sum_{c} \sum_{t} W[m, c, t] \; X[n, \; c_0 + c, \; i s + t g - b]$$

  Further axes work alike. The filter is not flipped, and `X` is zero outside its bounds. $c_0$ is the
  first input channel of the group that filter $m$ belongs to. With as many groups as channels, this is a
  depthwise convolution.

  A dim $d$, padded by $b$ and $e$, under a filter of $w$ taps, gives this many positions:

  $$\left\lfloor \frac{b + d + e - (w - 1) g - 1}{s} \right\rfloor + 1$$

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
  - name: B
    type: T
    optional: true
    shape: (m,)
    description: One bias for each output channel. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: (n, m, *positions)
    description: The response of each filter at each position.

attributes:
  pads:
    type: ints
    computed_default: (*before, *after)
    min: 0
    description: >-
      How many zeros extend each spatial axis: first at the start of every axis, then at the end of every
      axis. Without it, 0.
  strides:
    type: ints
    computed_default: stride
    min: 1
    description: The step of the filters on each spatial axis. Without it, 1.
  dilations:
    type: ints
    computed_default: repeat(1, k)
    min: 1
    description: The distance between neighbouring taps of a filter, on each spatial axis. Without it, 1.
  group:
    type: int
    default: 1
    min: 1
    description: >-
      The number of groups into which both the input and the output channels are cut. No filter reaches
      across groups.
  kernel_shape:
    type: ints
    computed_default: kernel
    min: 1
    description: The spatial dims of a filter. It only repeats what the weights say.
  auto_pad:
    type: string
    default: NOTSET
    description: A way to choose the padding, in place of `pads`.
    values:
      NOTSET: >-
        `pads` applies.
      SAME_UPPER: >-
        Just enough that a dim $d$ with the stride $s$ gives $\lceil d / s \rceil$ positions. It is shared
        between both ends, and an odd one out goes at the end.
      SAME_LOWER: The same, with the odd one out at the start.
      VALID: No padding.

let:
  # A filter: its dims, its dilations, and the number of its axes.
  kernel: default(kernel_shape, window)
  gaps: dilations
  k: len(size) if known(len(size)) else len(kernel)
  # For each spatial axis: the step, the length that a filter covers, and the padding at both ends.
  stride: default(strides, repeat(1, k))
  span: ((n - 1) * gap + 1 for n, gap in zip(kernel, default(gaps, repeat(1, k))))
  before: default(pads, repeat(0, 2 * k))[:k]
  after: default(pads, repeat(0, 2 * k))[k:]
  # How far a filter can move from its first position, and how many positions that gives.
  room: (b + d + e - n for d, b, e, n in zip(size, before, after, span))
  fitting: (r // s + 1 for r, s in zip(room, stride))
  # SAME padding gives one position for each step, whatever the filter.
  is_same: auto_pad in ("SAME_UPPER", "SAME_LOWER")
  positions: (ceil_div(d, s) for d, s, _ in zip(size, stride, kernel)) if is_same else fitting

require:
  spatial-axes:
    that: >-
      k >= 1 and len(kernel) == k and (strides is None or len(strides) == k)
      and (gaps is None or len(gaps) == k)
    message: >-
      The input has {k} spatial axes, and the kernel {kernel}, the strides and the dilations need one entry
      for each.
  pad-count:
    that: pads is None or len(pads) == 2 * k
    message: >-
      {k} spatial axes take {2 * k} pads, not {pads}.
  kernel-of-weights:
    that: kernel_shape is None or kernel_shape == window
    message: kernel_shape is {kernel_shape}, but the filters have the dims {window}.
  channels:
    that: c == c_per_group * group
    message: The input has {c} channels, but the weights expect {c_per_group} in each of {group} groups.
  whole-groups:
    that: m % group == 0
    message: >-
      {m} filters cannot form {group} equal groups.
  window-fits:
    that: is_same or all(r >= 0 for r in room)
    message: A filter spans {span}, which is more than the padded dims {size} of the input.
  pads-or-auto-pad:
    that: pads is None or auto_pad == "NOTSET"
    message: pads cannot be combined with auto_pad={auto_pad}.
    hint: drop one of the two.

draw:
  strides: {length: len(size)}
  pads: {length: 2 * len(size)}
  window: {length: len(size), min: 1}
  kernel_shape: {is: window}
  dilations: {length: len(size)}
  c_per_group:
    is: max(c // group, 1)
  c: {is: c_per_group * group}
  m:
    is: ceil_div(m, group) * group
  size:
    min: None if is_same else (max(n - b - e, 1) for n, b, e in zip(span, before, after))

open:
  negative-padding:
    when: is_same and any((ceil_div(d, s) - 1) * s + n < d - 1 for d, s, n in zip(size, stride, span))
    reason: Whether the windows start further in where SAME asks for less than no padding.

examples:
  - title: A difference filter over a signal
    inputs:
      X: {type: float, data: [[[1, 2, 4, 8]]]}
      W: {type: float, data: [[[-1, 1]]]}
    outputs:
      Y: {type: float, data: [[[1, 2, 4]]]}
  - title: Summing 2 by 2 blocks, with a bias
    attributes: {strides: [2, 2]}
    inputs:
      X: {type: float, data: [[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]]]}
      W: {type: float, data: [[[[1, 1], [1, 1]]]]}
      B: {type: float, data: [100]}
    outputs:
      Y: {type: float, data: [[[[114, 122], [146, 154]]]]}
  - title: Halving an image of any size
    attributes: {strides: [2, 2], pads: [1, 1, 1, 1]}
    inputs:
      X: {type: float, shape: [N, 3, 224, 224]}
      W: {type: float, shape: [64, 3, 3, 3]}
    outputs:
      Y: {type: float, shape: [N, 64, 112, 112]}
  - title: The channels do not match
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      W: {type: float, shape: [16, 4, 3, 3]}
    breaks: channels
  - title: The filters do not form equal groups
    attributes: {group: 2}
    inputs:
      X: {type: float, shape: [N, 4, 8, 8]}
      W: {type: float, shape: [5, 2, 3, 3]}
    breaks: whole-groups
  - title: The filter is larger than the image
    inputs:
      X: {type: float, shape: [N, 1, 2, 2]}
      W: {type: float, shape: [1, 1, 3, 3]}
    breaks: window-fits
  - title: The weights have other dims
    attributes: {kernel_shape: [5, 5]}
    inputs:
      X: {type: float, shape: [N, 1, 8, 8]}
      W: {type: float, shape: [1, 1, 3, 3]}
    breaks: kernel-of-weights
  - title: A stride is missing
    attributes: {strides: [2]}
    inputs:
      X: {type: float, shape: [N, 1, 8, 8]}
      W: {type: float, shape: [1, 1, 3, 3]}
    breaks: spatial-axes
  - title: Each axis has two pads
    attributes: {pads: [1, 1]}
    inputs:
      X: {type: float, shape: [N, 1, 8, 8]}
      W: {type: float, shape: [1, 1, 3, 3]}
    breaks: pad-count
  - title: Two ways of padding at once
    attributes: {auto_pad: SAME_UPPER, pads: [1, 1]}
    inputs:
      X: {type: float, shape: [N, 1, 8]}
      W: {type: float, shape: [1, 1, 3]}
    breaks: pads-or-auto-pad

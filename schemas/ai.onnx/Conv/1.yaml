use:
  - convolution: {c: c, size: size, m: m, c_per_group: c_per_group, window: window}
  - auto_pad
summary: Slides learned filters over the spatial axes, and sums the weighted inputs under each.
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

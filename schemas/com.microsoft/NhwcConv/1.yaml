use:
  - convolution: {c: c, size: size, m: m, c_per_group: c_per_group, window: window}
  - auto_pad
summary: Convolves an image whose channels come last.
description: |
  This is the standard's Conv, with the channels of `X`, `W` and `Y` moved to the last axis. For one spatial
  axis with the stride $s$, the dilation $g$ and the padding $b$ at its start:

  $$Y[n, i, m] = B[m] + \sum_{t} \sum_{c} W[m, t, c] \; X[n, \; i s + t g - b, \; c_0 + c]$$

  Here $c_0$ is the first input channel of the group that filter $m$ belongs to. Without `kernel_shape`,
  onnxruntime's own inference misreads the window, since it takes `W` to have the standard's layout.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (n, *size, c)
    description: A batch, with the spatial axes after axis 0 and the channels last.
  - name: W
    type: T
    shape: (m, *window, c_per_group)
    description: >-
      The filters: one for each output channel, with the input channels of one group on the last axis.
  - name: B
    type: T
    optional: true
    shape: (m,)
    description: One bias for each output channel. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: (n, *positions, m)
    description: The response at each position, with one channel for each filter.

function:
  imports: {ai.onnx: 21}
  body: |
    channels_first = (0, k + 1, *range(1, k + 1))
    response = Conv(
        Transpose(X, perm=channels_first), Transpose(W, perm=channels_first), B,
        auto_pad=auto_pad, dilations=dilations, group=group, kernel_shape=kernel_shape, pads=pads,
        strides=strides,
    )
    Y = Transpose(response, perm=(0, *range(2, k + 2), 1))

examples:
  - title: Two taps over two channels
    attributes: {kernel_shape: [1, 2]}
    inputs:
      X: {type: float, data: [[[[1, 2], [3, 4], [5, 6]]]]}
      W: {type: float, data: [[[[1, 10], [100, 1000]]]]}
    outputs:
      Y: {type: float, data: [[[[4321], [6543]]]]}
  - title: The weights have their channels first
    inputs:
      X: {type: float, shape: [N, 64, 64, 4]}
      W: {type: float, shape: [320, 4, 3, 3]}
    breaks: channels

use:
  - fused_convolution:
      n: n
      c: c
      size: size
      channels_last: true
summary: Convolves an image whose channels come last, adds a residual and applies an activation.
description: |
  With the standard's Conv, whose attributes it shares, and the activation $f$:

  $$Y = f(\operatorname{Conv}(X, W, B) + Z)$$

  `X`, `Z` and `Y` have their channels on the last axis. Unlike in NhwcConv, `W` keeps the standard's layout.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [float, float16]

inputs:
  - name: X
    shape: (n, *size, c)
    description: A batch, with the spatial axes after axis 0 and the channels last.

outputs:
  - name: Y
    description: The activation at each position, with one channel for each filter on the last axis.

examples:
  - title: The difference of two channels, with Relu
    attributes: {activation: Relu}
    inputs:
      X: {type: float, data: [[[[5, 1], [2, 3]]]]}
      W: {type: float, data: [[[[1]], [[-1]]]]}
    outputs:
      Y: {type: float, data: [[[[4], [0]]]]}
  - title: Halving an image
    attributes: {strides: [2, 2], pads: [1, 1, 1, 1]}
    inputs:
      X: {type: float, shape: [N, 224, 224, 3]}
      W: {type: float, shape: [64, 3, 3, 3]}
    outputs:
      Y: {type: float, shape: [N, 112, 112, 64]}

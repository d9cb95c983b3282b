use:
  - fused_convolution:
      n: n
      c: c
      size: size
      channels_last: false
summary: Convolves, adds a residual and applies an activation.
description: |
  With the standard's Conv, whose attributes it shares, and the activation $f$:

  $$Y = f(\operatorname{Conv}(X, W, B) + Z)$$

types:
  T: [floats]

inputs:
  - name: X
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.

outputs:
  - name: Y
    description: The activation of each filter at each position.

examples:
  - title: A difference filter with Relu
    attributes: {activation: Relu}
    inputs:
      X: {type: float, data: [[[1, 4, 2, 8]]]}
      W: {type: float, data: [[[-1, 1]]]}
    outputs:
      Y: {type: float, data: [[[3, 0, 6]]]}
  - title: The residual comes before the clipping
    attributes: {activation: Clip, activation_params: [0.0, 6.0]}
    inputs:
      X: {type: float, data: [[[1, 2, 3]]]}
      W: {type: float, data: [[[2]]]}
      B: {type: float, data: [1]}
      Z: {type: float, data: [[[-5, 0, 5]]]}
    outputs:
      Y: {type: float, data: [[[0, 5, 6]]]}
  - title: Halving an image
    attributes: {activation: Relu, strides: [2, 2], pads: [1, 1, 1, 1]}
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
  - title: Clip needs both bounds
    attributes: {activation: Clip, activation_params: [0.0]}
    inputs:
      X: {type: float, shape: [N, 1, 8]}
      W: {type: float, shape: [1, 1, 3]}
    breaks: activation-parameters
  - title: The residual does not broadcast
    inputs:
      X: {type: float, shape: [1, 1, 8]}
      W: {type: float, shape: [4, 1, 3]}
      Z: {type: float, shape: [1, 4, 1]}
    breaks: addend-shape

use:
  - quantized_pooling: {size: size}
  - quantized_layout
  - quantized_per_tensor:
      parameters: (x_scale, x_zero_point, y_scale, y_zero_point)
summary: Averages a quantized tensor under each position of a sliding window.
description: |
  The window slides as for AveragePool. The elements $x_i$ under it, and their count $n$, give

  $$
  y = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_x}{n \, s_y} \sum_i (x_i - z_x) +
  z_y\right)\right)
  $$

  Ties round to even. One window that covers an unpadded input exactly works as QLinearGlobalAveragePool,
  which adds $z_y$ after the rounding.

inputs:
  - name: X
    type: T
    shape: (n, *size, c) if channels_last else (n, c, *size)
    description: A batch of quantized values $x$.
  - name: x_scale
    type: float
    description: The scale $s_x$, as one number.
  - name: x_zero_point
    type: T
    optional: true
    description: The zero point $z_x$, as one number. Without it, 0.
  - name: y_scale
    type: float
    description: The scale $s_y$ of the result, as one number.
  - name: y_zero_point
    type: T
    optional: true
    description: The zero point $z_y$ of the result, as one number. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: (n, *positions, c) if channels_last else (n, c, *positions)
    description: One value $y$ for each channel and each position of the window.

attributes:
  count_include_pad:
    type: int
    default: 0
    flag: true
    description: >-
      Unless it is 0, $n$ is the full size of the window, even where `ceil_mode` lets it reach past the
      padding. Otherwise only elements of `X` count.

let:
  spatial_rank: len(kernel)
  # The padding at the end that makes room for the last window of `ceil_mode`.
  extended: (min(e + s - 1, w - 1) for e, s, w in zip(after, stride, kernel)) if ceil_mode == 1 else after
  # Whether one window could cover the input exactly, with no padding.
  may_cover: >-
    not any(margins) and not surely(size != kernel) and not (is_same and any(s < w for s, w in zip(stride,
    kernel)))

function:
  imports:
    ai.onnx: 21
  body: |
    real = DequantizeLinear(X, x_scale, x_zero_point)
    planes = Transpose(real, perm=to_channels_first) if channels_last else real
    mean = AveragePool(
        planes,
        kernel_shape=kernel,
        strides=strides,
        auto_pad=auto_pad if is_same else None,
        pads=None if is_same else (*before, *extended),
        count_include_pad=count_include_pad,
    )
    steps = Div(Transpose(mean, perm=to_channels_last) if channels_last else mean, y_scale)
    if y_zero_point is not None:
        if may_cover:
            extent = Gather(Shape(planes), const(range(2, 2 + len(kernel))))
            mismatch = ReduceL1(Sub(extent, const(kernel)))
            steps = Where(Equal(mismatch, const(0)), Round(steps), steps)
        steps = Add(steps, Cast(y_zero_point, to=FLOAT))
    Y = QuantizeLinear(steps, const(1.0), like(0, X))

draw:
  x_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  x_zero_point:
    shapes: ((),)
  y_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  y_zero_point:
    shapes: ((),)

examples:
  - title: Means of pairs, at half the step
    attributes: {kernel_shape: [2], strides: [2]}
    inputs:
      X: {type: uint8, data: [[[11, 12, 20, 30]]]}
      x_scale: {type: float, data: 1}
      x_zero_point: {type: uint8, data: 10}
      y_scale: {type: float, data: 0.5}
      y_zero_point: {type: uint8, data: 0}
    outputs:
      Y: {type: uint8, data: [[[3, 30]]]}
  - title: A last window counts in full
    attributes: {kernel_shape: [2], strides: [2], ceil_mode: 1, count_include_pad: 1}
    inputs:
      X: {type: uint8, data: [[[40, 40, 40]]]}
      x_scale: {type: float, data: 1}
      x_zero_point: {type: uint8, data: 0}
      y_scale: {type: float, data: 1}
      y_zero_point: {type: uint8, data: 0}
    outputs:
      Y: {type: uint8, data: [[[40, 20]]]}
  - title: One window rounds before the zero point is added
    attributes: {kernel_shape: [2]}
    inputs:
      X: {type: uint8, data: [[[0, 1]]]}
      x_scale: {type: float, data: 1}
      x_zero_point: {type: uint8, data: 0}
      y_scale: {type: float, data: 1}
      y_zero_point: {type: uint8, data: 1}
    outputs:
      Y: {type: uint8, data: [[[1]]]}
  - title: The window is larger than the image
    attributes: {kernel_shape: [7, 7]}
    inputs:
      X: {type: uint8, shape: [N, 1, 4, 4]}
      x_scale: {type: float, shape: []}
      y_scale: {type: float, shape: []}
    breaks: window-fits

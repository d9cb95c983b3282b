use:
  - quantized_pooling: {size: size}
  - pooling_dilations
summary: Takes the greatest 8-bit integer under each position of a window, with the channels last.
description: |
  This is MaxPool for a batch whose channels are on the last axis. On one spatial axis, with the stride $s$,
  the dilation $g$ and the padding $b$ at the start:

  $$y[n, p, c] = \max_j x[n, \, p s + j g - b, \, c]$$

  The padding never wins. Quantized values keep their scale and zero point.

inputs:
  - name: x
    type: T
    shape: (n, *size, c)
    description: A batch, with the spatial axes before the channels.

outputs:
  - name: y
    type: T
    shape: (n, *(repeat(unknown, k) if is_disputed else positions), c)
    description: One value for each position of the window and each channel.

let:
  # The kernel pads as if the window were not dilated, while onnxruntime's inference allows for it.
  is_disputed: is_same and span != kernel

function:
  imports:
    ai.onnx: 21
  body: |
    if is_disputed:
        raise Impossible("onnxruntime pads a dilated window by too little under auto_pad")
    spatial = len(kernel)
    greatest = MaxPool(
        Transpose(x, perm=(0, spatial + 1, *range(1, spatial + 1))),
        kernel_shape=kernel,
        strides=strides,
        dilations=dilations,
        auto_pad=auto_pad if is_same else None,
        pads=None if is_same else margins,
        ceil_mode=1 if ceil_mode == 1 and not is_same else None,
    )
    y = Transpose(greatest, perm=(0, *range(2, spatial + 2), 1))

draw:
  dilations: {length: len(size)}

examples:
  - title: Two channels
    attributes: {kernel_shape: [2], strides: [2]}
    inputs:
      x: {type: int8, data: [[[1, -5], [2, -6], [9, 0], [3, 4]]]}
    outputs:
      y: {type: int8, data: [[[2, -5], [9, 4]]]}
  - title: Halving an image
    attributes: {kernel_shape: [2, 2], strides: [2, 2]}
    inputs:
      x: {type: uint8, shape: [N, 8, 6, C]}
    outputs:
      y: {type: uint8, shape: [N, 4, 3, C]}
  - title: The kernel has an entry for each spatial axis
    attributes: {kernel_shape: [2]}
    inputs:
      x: {type: uint8, shape: [N, 8, 8, 3]}
    breaks: spatial-axes
  - title: Each axis has two pads
    attributes: {kernel_shape: [2, 2], pads: [1, 1]}
    inputs:
      x: {type: uint8, shape: [N, 8, 8, 3]}
    breaks: pad-count
  - title: A window would hold only padding
    attributes: {kernel_shape: [2], pads: [2, 0]}
    inputs:
      x: {type: uint8, shape: [N, 8, 3]}
    breaks: small-pads
  - title: The pads have no effect
    attributes: {kernel_shape: [2], pads: [1, 1], auto_pad: VALID}
    inputs:
      x: {type: uint8, shape: [N, 8, 3]}
    breaks: pads-or-auto-pad

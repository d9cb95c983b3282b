# One number for each position of a window, in each channel.
defines:
  n: The number of items.
  c: The number of channels.
  size: The spatial dims of the input.
  kernel: The dims of the window.
  floored: The number of positions of the window on each spatial axis, rounded down.

use:
  - window:
      kernel: kernel_shape
  - auto_pad
category: pooling

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.

outputs:
  - name: Y
    type: T
    shape: (n, c, *positions)
    description: One value for each channel and each position of the window.

attributes:
  kernel_shape:
    type: ints
    required: true
    min: 1
    description: The number of elements in a window, on each spatial axis.

let:
  # The steps that the window takes from its first position, on each axis. The standard rounds them down.
  _steps_down: (free // step for free, step in zip(room, stride))
  # onnxruntime rounds toward zero. That differs only if the window is too long for its padded axis.
  _is_too_long: (surely(free < 0) for free in room)
  # Where it may be, take the plainest formula that is right, if need be on a premise about the size.
  _steps: >-
    (either(down, trunc_div(free, step)) if too_long
    else down if step == 1 or granted(down >= 0)
    else max(free, 0) // step if granted(free > -step)
    else trunc_div(free, step)
    for down, too_long, free, step in zip(_steps_down, _is_too_long, room, stride))
  # One position to start from, and one after each step. `pooling_ceil` redefines which count applies.
  floored: (1 + steps for steps in _steps)
  fitting: floored
  # A window that is too long gives no position. Runtimes refuse it only once that count would be negative.
  fits: all(free > -2 * step for free, step in zip(room, stride))

require:
  window-fits:
    that: is_same or fits
    message: A window spans {span}, which is more than the padded dims {size} of the input.

draw:
  kernel_shape: {length: len(size)}
  size:
    min: 1 if is_same else (max(n - b - e, 1) for n, b, e in zip(span, before, after))

open:
  window-in-padding:
    when: >-
      any(p >= n for p, n in zip((*before, *after), (*kernel, *kernel))) or any(gap > d for gap, d in
      zip(default(gaps, ()), size))
    reason: What a window gives that covers only padding.
  negative-padding:
    when: is_same and any((ceil_div(d, s) - 1) * s + n < d - 1 for d, s, n in zip(size, stride, span))
    reason: Whether the windows start further in where SAME asks for less than no padding.

examples:
  - title: The window is larger than the image
    attributes: {kernel_shape: [7, 7]}
    inputs:
      X: {type: float, shape: [N, 1, 4, 4]}
    breaks: window-fits
  - title: The kernel has an entry for each spatial axis
    attributes: {kernel_shape: [2]}
    inputs:
      X: {type: float, shape: [N, 1, 8, 8]}
    breaks: spatial-axes

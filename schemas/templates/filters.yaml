# The window of a convolution.
parameters:
  size: The spatial dims of the input.
  window: The spatial dims of the weights.

use:
  - window:
      kernel: default(kernel_shape, window)
      gaps: dilations
category: convolution

attributes:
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

require:
  kernel-of-weights:
    that: kernel_shape is None or kernel_shape == window
    message: kernel_shape is {kernel_shape}, but the filters have the dims {window}.

draw:
  window: {length: len(size), min: 1}
  kernel_shape: {is: window}
  dilations: {length: len(size)}

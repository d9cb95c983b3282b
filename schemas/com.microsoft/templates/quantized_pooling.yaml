# The window of onnxruntime's own pooling kernels, for which `auto_pad` overrides `pads`.
parameters:
  size: The spatial dims of the input.

defines:
  margins: The explicit padding that applies, as a list of pads.

use:
  - window:
      kernel: kernel_shape
  - auto_pad
  - pooling_ceil
category: pooling

types:
  T: [int8, uint8]

attributes:
  kernel_shape:
    type: ints
    required: true
    min: 1
    description: The number of elements in a window, on each spatial axis.
  ceil_mode:
    description: >-
      If 1, a last window that reaches past the padded end is kept too, provided that it starts before the end
      of the data.

let:
  margins: pads if pads is not None and auto_pad == "NOTSET" else repeat(0, 2 * len(kernel))
  before: margins[:len(kernel)]
  after: margins[len(kernel):]
  floored: >-
    (1 + (r // s if s == 1 or granted(r // s >= 0) else trunc_div(r, s)) for r, s in zip(room, stride))
  fitting: ceiled if ceil_mode == 1 else floored

require:
  pads-or-auto-pad:
    message: pads is ignored, because of auto_pad={auto_pad}.
    severity: warning
  window-fits:
    that: is_same or all(p >= 0 for p in fitting)
    message: A window spans {span}, which is more than the padded dims {size} of the input.
  small-pads:
    that: all(p < n for p, n in zip(default(pads, ()), (*kernel, *kernel)))
    message: The pads {pads} must be less than the dims {kernel} of the window.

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

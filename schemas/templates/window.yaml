# A window that slides over the spatial axes.
parameters:
  size: The dims of those axes.
  kernel: The dims of the window.
  gaps: Its dilations. Without it, None.

defines:
  k: The number of spatial axes.
  span: For each of them, the length that a window covers, gaps included.
  stride: Its step.
  before: The padding at the start.
  after: The padding at the end.
  room: How far the window can move from its first position.
  fitting: The number of its positions.

attributes:
  pads:
    type: ints
    computed_default: (*before, *after)
    min: 0
    description: >-
      How far each spatial axis is extended: first at the start of every axis, then at the end of every
      axis. Without it, 0.
  strides:
    type: ints
    computed_default: stride
    min: 1
    description: The step of the window on each spatial axis. Without it, 1.

let:
  gaps: None
  k: len(size) if known(len(size)) else len(kernel)
  stride: default(strides, repeat(1, k))
  span: ((n - 1) * gap + 1 for n, gap in zip(kernel, default(gaps, repeat(1, k))))
  before: default(pads, repeat(0, 2 * k))[:k]
  after: default(pads, repeat(0, 2 * k))[k:]
  # How far the window can move from its first position.
  room: (b + d + e - n for d, b, e, n in zip(size, before, after, span))
  fitting: (r // s + 1 for r, s in zip(room, stride))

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

draw:
  strides: {length: len(size)}
  pads: {length: 2 * len(size)}

use:
  - filters: {size: size, window: window}
  - auto_pad
summary: Computes a transposed convolution whose padding is an input.
description: |
  This is the standard's ConvTranspose. A dim $d$, with the stride $s$, the dilation $g$, a filter of $w$ taps
  and the `output_padding` $o$, from which `Pads` cuts $b$ at the start and $e$ at the end, gives

  $$(d - 1) s + (w - 1) g + 1 + o - b - e$$

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.
  - name: W
    type: T
    shape: (c, m_per_group, *window)
    description: >-
      The filters: one for each input channel, over the output channels of one group.
  - name: Pads
    type: int64
    optional: true
    shape: (2 * k,)
    description: >-
      How much is cut off the result: first at the start of every spatial axis, then at the end of every
      axis. onnxruntime needs it.
  - name: B
    type: T
    optional: true
    shape: (m,)
    description: One bias for each output channel. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: (n, m, *positions)
    description: The summed contributions, plus the bias.

attributes:
  auto_pad:
    description: A way to choose the padding, in place of `Pads`.
    values:
      NOTSET: >-
        `Pads` applies.
      SAME_UPPER: As much as makes each dim the input's times its stride. An odd one out is cut at the end.
      SAME_LOWER: The same, with the odd one out cut at the start.
      VALID: The same as NOTSET.
  output_padding:
    type: ints
    computed_default: extra
    min: 0
    description: How many more positions each spatial axis keeps at its end. Without it, 0.
  pads: null
  strides:
    description: >-
      The distance in the result between neighbouring input elements, on each spatial axis. Without it, 1.

let:
  m: m_per_group * group
  pads: None if Pads is None else Pads.value
  extra: default(output_padding, repeat(0, k))
  fitting: >-
    ((d - 1) * s + n + o - b - e for d, s, n, o, b, e in zip(size, stride, span, extra, before, after))
  room: null
  # Where a stride outruns the filter, nothing is left to cut.
  scaled: ((d - 1) * s + min(n + o, s) for d, s, n, o in zip(size, stride, span, extra))
  positions: scaled if is_same else fitting

require:
  whole-groups:
    that: c % group == 0
    message: >-
      {c} input channels cannot form {group} equal groups.
  output-padding:
    that: len(extra) == k and all(o < max(s, gap) for o, s, gap in zip(extra, stride, default(gaps, stride)))
    message: >-
      The output_padding {extra} needs an entry for each spatial axis, below its stride or its dilation.
  negative-pads:
    that: is_same or all(each >= 0 for each in default(pads, ()))
    message: Pads is {pads}, but cannot add positions.
  pad-count: null
  pads-or-auto-pad: null

draw:
  pads: null
  c:
    is: ceil_div(c, group) * group
  size: {min: 1}
  output_padding: {length: len(size), max: (s - 1 for s in stride)}
  Pads: {min: 0, max: 1}

examples:
  - title: Doubling a signal, less its first element
    attributes: {strides: [2]}
    inputs:
      X: {type: float, data: [[[1, 2, 3]]]}
      W: {type: float, data: [[[1, 10]]]}
      Pads: {type: int64, data: [1, 0]}
    outputs:
      Y: {type: float, data: [[[10, 2, 20, 3, 30]]]}
  - title: The channels do not form equal groups
    attributes: {group: 2}
    inputs:
      X: {type: float, shape: [N, 5, 8]}
      W: {type: float, shape: [5, 2, 3]}
      Pads: {type: int64, shape: [2]}
    breaks: whole-groups
  - title: Output padding is less than a stride
    attributes: {output_padding: [2], strides: [2]}
    inputs:
      X: {type: float, shape: [N, 1, 8]}
      W: {type: float, shape: [1, 1, 2]}
      Pads: {type: int64, shape: [2]}
    breaks: output-padding
  - title: Pads only cut
    inputs:
      X: {type: float, shape: [N, 1, 8]}
      W: {type: float, shape: [1, 1, 2]}
      Pads: {type: int64, data: [-1, 0]}
    breaks: negative-pads

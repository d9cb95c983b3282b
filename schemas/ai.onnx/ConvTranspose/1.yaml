use:
  - filters: {size: size, window: window}
  - auto_pad
summary: Spreads each input element over the output through learned filters, which enlarges an image.
known_as:
  pytorch: [conv_transpose1d, conv_transpose2d, conv_transpose3d, ConvTranspose2d]
  tensorflow: [conv1d_transpose, conv2d_transpose, conv3d_transpose, Conv2DTranspose]
description: |
  This is the transpose of Conv as a linear map, sometimes called deconvolution. For one spatial axis with
  the stride $s$, the dilation $g$ and the padding $b$ at its start, the input position $i$ and the tap
  $t$ add

  $$X[n, c, i] \; W[c, m, t] \quad \text{to} \quad Y[n, \; m_0 + m, \; i s + t g - b]$$

  Here $m_0$ is the first output channel of the group of $c$. So padding cuts the result and does not
  extend it. A dim $d$, under a filter of $w$ taps and with the `output_padding` $o$, gives

  $$(d - 1) s + (w - 1) g + 1 + o - b - e$$

  Where `output_shape` or `auto_pad` sets the size instead, the total to cut follows from this formula,
  and is shared between both ends. If `output_shape` asks for more than there is, nothing is cut, and the
  added positions at the end hold only the bias.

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
    values:
      SAME_UPPER: >-
        As much as makes each dim the input's times its stride. An odd one out is cut at the start.
      SAME_LOWER: The same, with the odd one out cut at the end.
  output_padding:
    type: ints
    computed_default: extra
    min: 0
    description: How many more positions each spatial axis keeps at its end. Without it, 0.
  output_shape:
    type: ints
    min: 0
    description: >-
      The spatial dims of the result. With it, `pads` is ignored. An odd one out is cut at the end, or with
      `SAME_UPPER` at the start. onnxruntime does the opposite, as in opset 11.
  pads:
    description: >-
      How much is cut off the result: first at the start of every spatial axis, then at the end of every
      axis. Without it, 0.
  strides:
    description: >-
      The distance in the result between neighbouring input elements, on each spatial axis. Without it, 1.

let:
  m: m_per_group * group
  extra: default(output_padding, repeat(0, k))
  fitting: >-
    ((d - 1) * s + n + o - b - e for d, s, n, o, b, e in zip(size, stride, span, extra, before, after))
  room: null
  # Where a stride outruns the filter, onnxruntime gives less than the standard.
  scaled: >-
    (d * s if surely(s == 1 or n + o >= s) else unknown for d, s, n, o in zip(size, stride, span, extra))
  positions: >-
    output_shape[-k:] if output_shape is not None
    else scaled if is_same else fitting

require:
  whole-groups:
    that: c % group == 0
    message: >-
      {c} input channels cannot form {group} equal groups.
  output-axes:
    that: len(extra) == k and (output_shape is None or len(output_shape) in (k, k + 2))
    message: output_padding and output_shape need one entry for each of the {k} spatial axes.
  spatial-output:
    that: output_shape is None or len(output_shape) != k + 2
    message: output_shape is {output_shape}, but lists the {k} spatial dims alone.
    hint: leave out the batch and the channels.
  filled-output:
    that: output_shape is None or 0 not in output_shape[-k:]
    message: output_shape is {output_shape}, but no dim of it may be 0.
    hint: without output_shape, the dims follow from the pads.
  reachable-output:
    that: >-
      output_shape is None or all(wish < (d - 1) * s + n + o + s
      for wish, d, s, n, o in zip(output_shape[-k:], size, stride, span, extra))
    message: output_shape is {output_shape}, which the filters cannot reach from the dims {size}.
    severity: warning

draw:
  c:
    is: ceil_div(c, group) * group
  size: {min: 1}
  output_padding: {length: len(size), max: (s - 1 for s in stride)}
  output_shape:
    length: len(size)
    min: (max((d - 1) * s + n + o - 2, 1) for d, s, n, o in zip(size, stride, span, extra))
    max: ((d - 1) * s + n + o for d, s, n, o in zip(size, stride, span, extra))
    that: output_shape is None or pads is None

open:
  negative-padding:
    when: is_same and output_shape is None and any(n + o < s for n, o, s in zip(span, extra, stride))
    reason: What SAME gives where the filters reach less far than the stride.
  same-and-extra:
    when: is_same and output_shape is None and any(extra)
    reason: Whether `output_padding` adds to the size that SAME gives.

rulings:
  reference-output-shape:
    wrong: [reference]
    when: output_shape is not None and not is_same
    reason: It cuts only at the end to reach `output_shape`.
  reference-groups:
    wrong: [reference]
    when: group > 1 and (B is not None or c != m)
    reason: It gives every group the biases of the first, and slices the weights by output channels.

examples:
  - title: Doubling a signal
    attributes: {strides: [2]}
    inputs:
      X: {type: float, data: [[[1, 2, 3]]]}
      W: {type: float, data: [[[1, 10]]]}
    outputs:
      Y: {type: float, data: [[[1, 10, 2, 20, 3, 30]]]}
  - title: Doubling an image
    attributes: {strides: [2, 2], pads: [1, 1, 1, 1]}
    inputs:
      X: {type: float, shape: [N, 64, 16, 16]}
      W: {type: float, shape: [64, 32, 4, 4]}
    outputs:
      Y: {type: float, shape: [N, 32, 32, 32]}
  - title: With SAME padding and a stride, the size depends on the filter
    attributes: {auto_pad: SAME_UPPER, strides: [1, 2]}
    inputs:
      X: {type: float, shape: [N, 1, 6, 6]}
      W: {type: float, shape: [1, 1, null, null]}
    outputs:
      Y: {type: float, shape: [N, 1, 6, null]}
  - title: The channels do not form equal groups
    attributes: {group: 2}
    inputs:
      X: {type: float, shape: [N, 5, 8]}
      W: {type: float, shape: [5, 2, 3]}
    breaks: whole-groups
  - title: The output has the input's spatial axes
    attributes: {output_shape: [9, 9]}
    inputs:
      X: {type: float, shape: [N, 1, 8]}
      W: {type: float, shape: [1, 1, 2]}
    breaks: output-axes
  - title: The batch and the channels are not listed
    attributes: {output_shape: [1, 1, 9]}
    inputs:
      X: {type: float, shape: [1, 1, 8]}
      W: {type: float, shape: [1, 1, 2]}
    breaks: spatial-output
  - title: A 0 does not leave a dim open
    attributes: {output_shape: [0]}
    inputs:
      X: {type: float, shape: [1, 1, 8]}
      W: {type: float, shape: [1, 1, 2]}
    breaks: filled-output
  - title: The output is too large to fill
    attributes: {output_shape: [100]}
    inputs:
      X: {type: float, shape: [1, 1, 8]}
      W: {type: float, shape: [1, 1, 3]}
    breaks: reachable-output

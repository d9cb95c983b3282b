extends: 1
changes:
  - note: When the padding is derived, an odd one out is cut at the other end than before.
    alters_result_when: is_same or output_shape is not None
  - >-
    `output_padding` must be below the stride or the dilation.

inputs:
  - name: X
    differentiable: true
  - name: W
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  auto_pad:
    values:
      SAME_UPPER: As much as makes each dim the input's times its stride. An odd one out is cut at the end.
      SAME_LOWER: The same, with the odd one out cut at the start.
  output_padding:
    description: >-
      How many more positions each spatial axis keeps at its end, which is less than its stride or its
      dilation. Without it, 0.
  output_shape:
    description: >-
      The spatial dims of the result. With it, `pads` is ignored. An odd one out is cut at the start, or with
      `SAME_UPPER` at the end.

require:
  output-padding-range:
    that: all(o < max(s, gap) for o, s, gap in zip(extra, stride, default(gaps, stride)))
    message: The output_padding {extra} must be below the strides {stride} or the dilations.

examples:
  add:
    - title: Output padding is less than a stride
      attributes: {output_padding: [2], strides: [2]}
      inputs:
        X: {type: float, shape: [N, 1, 8]}
        W: {type: float, shape: [1, 1, 2]}
      breaks: output-padding-range

extends: 1
changes:
  - note: When the padding is derived, an odd one out is cut at the other end than before.
    alters_result_when: is_lopsided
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

let:
  derives_pads: is_same or output_shape is not None
  # How far the filter of the last position reaches past its step.
  overshoot: (length + more - step for length, more, step in zip(span, extra, stride))
  # What the padding cuts off. SAME keeps a step for each position, and `output_shape` says how much to keep.
  surplus: >-
    overshoot if output_shape is None
    else (dim * step + past - wish for dim, step, past, wish in zip(size, stride, overshoot, output_shape[-k:]))
  # An odd amount cannot be shared equally between the two ends.
  is_lopsided: derives_pads and any(cut > 0 and cut % 2 == 1 for cut in surplus)

require:
  output-padding-range:
    that: all(o < max(s, gap) for o, s, gap in zip(extra, stride, default(gaps, stride)))
    message: The output_padding {extra} must be below the strides {stride} or the dilations.

migrate:
  up_in_words: Keep the node, unless it derives a padding that may be odd.
  up:
    - when: is_lopsided
      impossible: >-
        The derived padding may be odd, and before opset 11 the standard and onnxruntime cut the odd one out at
        opposite ends. Give the node explicit pads.
  down_in_words: >-
    If the node derives a padding that may be odd, write that out as `pads`, and drop `auto_pad` and `output_shape`.
  down:
    - when: is_lopsided and not surely(all(cut >= 0 for cut in surplus))
      impossible: Before opset 11 an odd padding is cut at the other end, and this one cannot be spelled out.
    - when: is_lopsided
      set:
        pads: >-
          (*(cut // 2 for cut in surplus), *(cut - cut // 2 for cut in surplus)) if auto_pad == "SAME_UPPER"
          else (*(cut - cut // 2 for cut in surplus), *(cut // 2 for cut in surplus))
        auto_pad: null
        output_shape: null

instead:
  # The derived padding, spelt out. What `output_shape` asks beyond the filters' reach goes at the end.
  - when: >-
      derives_pads and known(surplus)
      and all(cut >= 0 or not is_same and o - cut < s for cut, o, s in zip(surplus, extra, stride))
    body: |
      halves = (max(cut, 0) // 2 for cut in surplus)
      rests = (max(cut, 0) - half for cut, half in zip(surplus, halves))
      cuts = (*halves, *rests) if auto_pad == "SAME_UPPER" else (*rests, *halves)
      longer = (o - min(cut, 0) for o, cut in zip(extra, surplus))
      Y = Self(X, W, B, auto_pad=None, output_shape=None, pads=cuts, output_padding=longer)

examples:
  add:
    - title: Output padding is less than a stride
      attributes: {output_padding: [2], strides: [2]}
      inputs:
        X: {type: float, shape: [N, 1, 8]}
        W: {type: float, shape: [1, 1, 2]}
      breaks: output-padding-range

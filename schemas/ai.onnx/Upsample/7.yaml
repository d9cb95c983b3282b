extends: 1
changes:
  - Takes a factor for every axis in `scales`, at any rank. The mode `bilinear` is now called `linear`.
  - Accepts 8-bit and 16-bit integers, complex numbers, string, uint32 and uint64.
experimental: null

types:
  T: [all_ir3]

inputs:
  - name: X
    shape: null
    description: The tensor to enlarge.

attributes:
  height_scale: null
  width_scale: null
  scales:
    type: floats
    required: true
    min: 1
    description: The factor for each axis.
  mode:
    values:
      bilinear: null
      linear: As the weighted mean of its two neighbours on each axis.

let:
  factors: scales

require:
  factor-count:
    that: len(factors) == X.rank
    message: X has shape {X.shape}, but there are {len(factors)} scales.

migrate:
  up_in_words: Give the two factors as `scales`, after two ones, and write `bilinear` as `linear`.
  up:
    - set:
        scales: (1.0, 1.0, height_scale, width_scale)
        mode: ("linear" if mode == "bilinear" else mode)
        height_scale: null
        width_scale: null
  down_in_words: Give the last two factors as `height_scale` and `width_scale`, and write `linear` as `bilinear`.
  down:
    - when: not surely(len(scales) == 4 and scales[:2] == (1, 1))
      impossible: Before opset 7, Upsample enlarges only the last two of four axes.
    - set:
        height_scale: scales[2]
        width_scale: scales[3]
        mode: ("bilinear" if mode == "linear" else mode)
        scales: null

draw:
  height_scale: null
  width_scale: null
  scales:
    length: X.rank
    among: (1, 1, 1, 1.5, 2, 3)

examples:
  - title: Each pixel becomes a block
    attributes: {scales: [1.0, 1.0, 2.0, 2.0]}
    inputs:
      X: {type: float, data: [[[[1, 2]]]]}
    outputs:
      Y: {type: float, data: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}

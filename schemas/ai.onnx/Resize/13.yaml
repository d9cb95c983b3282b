extends: 11
changes:
  - >-
    `roi` and `scales` may be left out, and the mapping `tf_half_pixel_for_nn` is gone.
  - Accepts bfloat16.

types:
  T1:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: true
  - name: roi
    optional: true
    differentiable: false
  - name: scales
    optional: true
    differentiable: false
    description: The factor for each resized axis, above 0. It is left out, or empty, if `sizes` is used.
  - name: sizes
    differentiable: false

outputs:
  - name: Y
    differentiable: true

attributes:
  coordinate_transformation_mode:
    values:
      tf_half_pixel_for_nn: null

migrate:
  up_in_words: >-
    Write `tf_half_pixel_for_nn` as `half_pixel` with `round_prefer_ceil`. Leave out empty scales that are no
    constant.
  up:
    - when: coordinate_transformation_mode == "tf_half_pixel_for_nn" and (mode, nearest_mode) != ("nearest", "floor")
      impossible: From opset 13 there is no tf_half_pixel_for_nn, and only its rounding down has an equivalent.
    - when: coordinate_transformation_mode == "tf_half_pixel_for_nn"
      set:
        coordinate_transformation_mode: '"half_pixel"'
        nearest_mode: '"round_prefer_ceil"'
        scales: None if surely(by_sizes) else scales
    # From now on, only a constant counts as empty.
    - when: surely(by_sizes) and not is_constant(scales)
      set: {scales: null}
  down_in_words: Give an empty tensor for `roi` and `scales` where they are left out.
  down:
    - when: roi is None or scales is None
      set:
        roi: const((), FLOAT) if roi is None else roi
        scales: const((), FLOAT) if scales is None else scales

draw:
  scales: {that: scales is None or sizes is None}

examples:
  - title: Each pixel becomes a block
    inputs:
      X: {type: float, data: [[[[1, 2]]]]}
      scales: {type: float, data: [1, 1, 2, 2]}
    outputs:
      Y: {type: float, data: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}
  - title: Linear, between pixel centers
    attributes: {mode: linear}
    inputs:
      X: {type: float, data: [[0, 4]]}
      sizes: {type: int64, data: [1, 4]}
    outputs:
      Y: {type: float, data: [[0, 1, 3, 4]]}
  - title: Linear, between the corners
    attributes: {mode: linear, coordinate_transformation_mode: align_corners}
    inputs:
      X: {type: float, data: [[0, 3]]}
      sizes: {type: int64, data: [1, 4]}
    outputs:
      Y: {type: float, data: [[0, 1, 2, 3]]}
  - title: Scales and sizes at once
    inputs:
      X: {type: float, shape: [8]}
      scales: {type: float, data: [2]}
      sizes: {type: int64, data: [16]}
    breaks: scales-or-sizes
  - title: The batch and the channels need factors too
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      scales: {type: float, data: [2, 2]}
    breaks: factor-count
  - title: They need sizes too
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      sizes: {type: int64, data: [16, 16]}
    breaks: size-count
  - title: A factor is 0
    inputs:
      X: {type: float, shape: [8]}
      scales: {type: float, data: [0]}
    breaks: positive-factors
  - title: Cropping needs a region
    attributes: {coordinate_transformation_mode: tf_crop_and_resize}
    inputs:
      X: {type: float, shape: [8]}
      sizes: {type: int64, data: [4]}
    breaks: region-count

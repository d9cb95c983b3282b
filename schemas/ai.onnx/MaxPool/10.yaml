extends: 8
use: [pooling_ceil, pooling_dilations, migrate_ceil_mode]
changes: Adds `ceil_mode` and `dilations`.

migrate:
  down_in_words: >-
    Drop `dilations` and `ceil_mode`. Where rounding up added a window, pad the end by as much as that window needs.
  down:
    - when: is_dilated
      impossible: Before opset 10 the window of MaxPool has no gaps.
    - when: rounding_is_idle
      set: {ceil_mode: null, dilations: null}
    - when: auto_pad == "VALID"
      impossible: Runtimes disagree on what ceil_mode does when auto_pad is VALID.
    - set:
        pads: (*before, *ends)
        ceil_mode: null
        dilations: null

examples:
  add:
    - title: Keeping a last, partial window
      attributes: {kernel_shape: [2], strides: [2], ceil_mode: 1}
      inputs:
        X: {type: float, data: [[[1, 2, 3, 4, 5]]]}
      outputs:
        Y: {type: float, data: [[[2, 4, 5]]]}
    - title: Rounding up leaves no position for a window far larger than its axis
      attributes: {kernel_shape: [8], strides: [3], ceil_mode: 1}
      inputs:
        X: {type: float, shape: [N, 1, 4]}
      outputs:
        Y: {type: float, shape: [N, 1, 0]}

# MaxPool and LpPool between opsets 21 and 22. An earlier version uses `migrate_ceil_mode`.
parameters:
  auto_pad: The attribute that chooses the padding.
  kernel: The dims of the window.
  before: The padding at the start of each spatial axis.
  ends: The padding at the ends that gives the same windows without `ceil_mode`.
  rounding_is_idle: Whether `ceil_mode` surely adds no window.
  drops_a_window: Whether rounding up surely counts a window that starts past the data.

migrate:
  down_in_words: >-
    Keep the node, unless `ceil_mode` would start its last window in the padding. Then drop `ceil_mode`, and pad the
    end by just what the remaining windows need.
  down:
    # Before opset 22, onnx's inference counts the window that runtimes drop, and refuses the true shape.
    - when: drops_a_window and rounding_is_idle
      set: {ceil_mode: null}
    - when: drops_a_window and auto_pad == "VALID"
      impossible: Runtimes disagree on what ceil_mode does when auto_pad is VALID.
    - when: drops_a_window and any(e >= n for e, n in zip(ends, kernel))
      impossible: >-
        Before opset 22 onnx infers another size with ceil_mode, and onnxruntime does not take the padding
        that would stand in for it.
    - when: drops_a_window
      set:
        pads: (*before, *ends)
        ceil_mode: null

# MaxPool and LpPool between opsets 21 and 22. An earlier version uses `migrate_ceil_mode`.
needs: [auto_pad, before, drops_a_window, ends, kernel, rounding_is_idle]

migrate:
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

extends: 19
changes:
  - >-
    States that `ceil_mode` drops a window that would start in the padding at the end, as runtimes already
    did.
  - Accepts bfloat16.

types:
  T:
    add: [bfloat16]

migrate:
  down_in_words: >-
    Keep the node, unless `ceil_mode` would start its last window in the padding. Then drop `ceil_mode`, and pad the
    end by just what the remaining windows need. Padding that counts goes into a Pad before the node.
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
    - when: drops_a_window and count_include_pad
      body: |
        padded = Pad(X, const((0, 0, *before, 0, 0, *after)))
        Y = Self(padded, pads=overhang, ceil_mode=None, count_include_pad=None)
    - when: drops_a_window
      set:
        pads: (*before, *ends)
        ceil_mode: null

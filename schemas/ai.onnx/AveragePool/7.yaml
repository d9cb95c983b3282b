extends: 1
changes: Adds `count_include_pad`.
description: |
  The window slides over the spatial axes of each channel. Its sum is divided by the number of elements
  under it, among which the padding counts only on request. A dim $d$, padded by $b$ and $e$, under a
  window that spans $w$ elements and moves by $s$, gives this many positions:

  $$\left\lfloor \frac{b + d + e - w}{s} \right\rfloor + 1$$

attributes:
  count_include_pad:
    type: int
    default: 0
    flag: true
    description: Unless it is 0, the padding counts as elements of value 0. What lies beyond it never counts.

migrate:
  down_in_words: Drop `count_include_pad`. If the padding counted, add it with a Pad before the node.
  down:
    - when: not count_include_pad or not (is_same or any(p != 0 for p in default(pads, ())))
      set: {count_include_pad: null}
    - when: is_same
      impossible: Before opset 7 the padding does not count, and auto_pad leaves open how much there is to add.
    - body: Y = Self(Pad(X, pads=(0, 0, *before, 0, 0, *after)), pads=None)

examples:
  add:
    - title: The padding counts as zeros
      attributes: {kernel_shape: [2], pads: [1, 1], count_include_pad: 1}
      inputs:
        X: {type: float, data: [[[2, 4]]]}
      outputs:
        Y: {type: float, data: [[[1, 3, 2]]]}

# Padding that follows from the size of the input, for an operator that uses `window`.
parameters:
  size: The dims of the spatial axes.
  kernel: The dims of the window.
  stride: The step of the window on each spatial axis, as `window` defines it.
  pads: The explicit padding, or None.
  fitting: The number of positions on each spatial axis under that padding.

defines:
  is_same: Whether the padding follows from the size of the input.
  positions: The spatial dims of the result.

attributes:
  auto_pad:
    type: string
    default: NOTSET
    description: A way to choose the padding, in place of `pads`.
    values:
      NOTSET: >-
        `pads` applies.
      SAME_UPPER: >-
        Just enough that a dim $d$ with the stride $s$ gives $\lceil d / s \rceil$ positions. It is shared
        between both ends, and an odd one out goes at the end.
      SAME_LOWER: The same, with the odd one out at the start.
      VALID: No padding.

let:
  is_same: auto_pad in ("SAME_UPPER", "SAME_LOWER")
  positions: (ceil_div(d, s) for d, s, _ in zip(size, stride, kernel)) if is_same else fitting

require:
  pads-or-auto-pad:
    that: pads is None or auto_pad == "NOTSET"
    message: pads cannot be combined with auto_pad={auto_pad}.
    hint: drop one of the two.

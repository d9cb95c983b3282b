# Adds `ceil_mode` to an operator that uses `pooling`.
parameters:
  auto_pad: The attribute that chooses the padding.
  size: The dims of the spatial axes.
  span: For each of them, the length that a window covers, as `window` defines it and the next four.
  stride: Its step.
  before: The padding at the start.
  after: The padding at the end.
  room: How far the window can move from its first position.
  floored: The number of positions without `ceil_mode`.

defines:
  ceiled: The number of positions with it.
  fitting: Whichever of the two applies.

attributes:
  ceil_mode:
    type: int
    default: 0
    description: >-
      Unless it is 0, a last window that reaches past the padded end is kept too, provided that it starts
      before the end of the data.

let:
  ceiled: >-
    (ceil_div(r, s) + 1 if s + e <= n else min(ceil_div(r, s) + 1, ceil_div(b + d, s))
    for r, s, n, b, d, e in zip(room, stride, span, before, size, after))
  # With VALID, the standard ignores ceil_mode and onnxruntime does not.
  fitting: floored if not ceil_mode else either(floored, ceiled) if auto_pad == "VALID" else ceiled
  fits: all(r > -2 * s if ceil_mode else r >= -s for r, s in zip(room, stride))

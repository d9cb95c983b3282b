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
    flag: true
    description: >-
      Unless it is 0, a last window that reaches past the padded end is kept too, provided that it starts
      before the end of the data.

let:
  # The number of positions on each axis, if the last window may reach past the padded end.
  _rounded_up: (ceil_div(free, step) + 1 for free, step in zip(room, stride))
  # A window that is longer than a step and the padding at the end cannot start past the data.
  _starts_in_data: (step + end <= length for step, end, length in zip(stride, after, span))
  # For a shorter one, only those positions count that start before the end of the data.
  ceiled: >-
    (windows if all_count else min(windows, ceil_div(start + dim, step))
    for windows, all_count, start, dim, step in zip(_rounded_up, _starts_in_data, before, size, stride))
  # With VALID, the standard ignores ceil_mode and onnxruntime does not.
  fitting: floored if not ceil_mode else either(floored, ceiled) if auto_pad == "VALID" else ceiled
  # A window that is too long gives no position. Runtimes refuse it only once that count would be negative.
  fits: all(free > -2 * step for free, step in zip(room, stride))

open:
  valid-and-ceil:
    when: ceil_mode and auto_pad == "VALID" and floored != ceiled
    reason: Whether ceil_mode counts with VALID padding.

rulings:
  reference-overhang:
    wrong: [reference]
    when: ceil_mode and floored != ceiled
    reason: It shares the overhang of the last window between both ends, and counts it as padding.

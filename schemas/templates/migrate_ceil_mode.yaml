# What a pool needs to do without `ceil_mode`.
parameters:
  ceil_mode: The attribute that keeps a last window which reaches past the end.
  is_same: Whether the padding follows from the size of the input.
  k: The number of spatial axes.
  span: For each of them, the length that a window covers.
  stride: Its step.
  gaps: Its dilation, or None.
  after: The padding at the end.
  room: How far the window can move from its first position.
  floored: The number of positions without `ceil_mode`.
  ceiled: The number of positions with it.

defines:
  rounding_is_idle: Whether `ceil_mode` surely adds no window.
  ends: The padding at the ends that gives the same windows without `ceil_mode`.
  overhang: What that adds to the padding, as a list of pads.
  is_dilated: Whether the window has gaps.
  drops_a_window: Whether rounding up surely counts a window that starts past the data.

let:
  # Whether rounding up gives the same windows as rounding down: on all axes, and then axis by axis.
  rounding_is_idle: not ceil_mode or is_same or surely(floored == ceiled)
  _adds_no_window: (not ceil_mode or surely(down == up) for down, up in zip(floored, ceiled))

  # Where the size is known, the padding grows by as much as the last window reaches past it.
  _ends_for_this_size: >-
    (end + (windows - 1) * step - free if known(free) else None
    for end, windows, step, free in zip(after, ceiled, stride, room))
  # Otherwise it grows by a step less one, but never so far that a whole window fits into it.
  _ends_for_any_size: (min(end + step - 1, length - 1) for end, step, length in zip(after, stride, span))
  ends: >-
    (end if stays else default(fitted, general)
    for end, stays, fitted, general in zip(after, _adds_no_window, _ends_for_this_size, _ends_for_any_size))
  overhang: (*repeat(0, k), *(new - old for new, old in zip(ends, after)))

  is_dilated: any(gap != 1 for gap in default(gaps, ()))

  # Rounding up counts a window that would start past the data, which runtimes leave out.
  _counts_too_many: any(ceil_div(free, step) + 1 > kept for free, step, kept in zip(room, stride, ceiled))
  # With SAME padding, that can happen only if the window leaves elements out between its positions.
  _skips_elements: any(length < step for length, step in zip(span, stride))
  drops_a_window: ceil_mode and surely(_skips_elements if is_same else _counts_too_many)

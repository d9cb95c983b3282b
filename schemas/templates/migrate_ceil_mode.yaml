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
  rounding_is_idle: not ceil_mode or is_same or surely(floored == ceiled)
  # With this much padding at the ends, rounding down gives the windows that rounding up gave.
  ends: >-
    (e if not ceil_mode or surely(low == high) else e + (high - 1) * s - r if known((high, r))
    else min(e + s - 1, n - 1) for e, s, n, r, low, high in zip(after, stride, span, room, floored, ceiled))
  overhang: (*repeat(0, k), *(longer - e for longer, e in zip(ends, after)))
  is_dilated: any(gap != 1 for gap in default(gaps, ()))
  drops_a_window: >-
    ceil_mode and surely(any(n < s for n, s in zip(span, stride)) if is_same
    else any(ceil_div(r, s) + 1 > kept for r, s, kept in zip(room, stride, ceiled)))

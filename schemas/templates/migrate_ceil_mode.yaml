# What a pool needs to do without `ceil_mode`.
needs: [after, ceil_mode, ceiled, floored, gaps, is_same, k, room, span, stride]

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

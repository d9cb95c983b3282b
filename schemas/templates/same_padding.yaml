# What SAME padding comes to, so that a node can spell it out.
parameters:
  auto_pad: The attribute that chooses the padding.
  is_same: Whether the padding follows from the size of the input, as `auto_pad` defines it.
  size: The dims of the spatial axes.
  span: For each of them, the length that a window covers, as `window` defines it.
  stride: Its step.

defines:
  same_pads: The padding, as a list of pads.
  has_same_pads: Whether the node has SAME padding, and those pads are known.

let:
  # How far the last window reaches past the data, if the first starts with it.
  _lacking: (n - 1 if s == 1 else (ceil_div(d, s) - 1) * s + n - d for d, s, n in zip(size, stride, span))
  _halves: (max(total, 0) // 2 for total in _lacking)
  _rests: (max(total, 0) - half for total, half in zip(_lacking, _halves))
  same_pads: (*_halves, *_rests) if auto_pad == "SAME_UPPER" else (*_rests, *_halves)
  # Where two or more elements are left over, runtimes disagree on where the first window starts.
  has_same_pads: is_same and known(same_pads) and all(total >= -1 for total in _lacking)

# A forward convolution.
parameters:
  c: The number of input channels.
  size: The spatial dims of the input.
  m: The number of filters.
  c_per_group: The number of channels that a filter reads.
  window: The spatial dims of the weights.
  is_same: Whether the padding follows from the size of the input, as `auto_pad` defines it.

use: filters

require:
  channels:
    that: c == c_per_group * group
    message: The input has {c} channels, but the weights expect {c_per_group} in each of {group} groups.
  whole-groups:
    that: m % group == 0
    message: >-
      {m} filters cannot form {group} equal groups.
  window-fits:
    that: is_same or all(r >= 0 for r in room)
    message: A filter spans {span}, which is more than the padded dims {size} of the input.

draw:
  c_per_group:
    is: max(c // group, 1)
  c: {is: c_per_group * group}
  m:
    is: ceil_div(m, group) * group
  size:
    min: None if is_same else (max(n - b - e, 1) for n, b, e in zip(span, before, after))

open:
  negative-padding:
    when: is_same and any((ceil_div(d, s) - 1) * s + n < d - 1 for d, s, n in zip(size, stride, span))
    reason: Whether the windows start further in where SAME asks for less than no padding.

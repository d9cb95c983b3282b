# A forward convolution of `c` channels by `m` filters, each of which reads `c_per_group` of them.
needs: [c, c_per_group, is_same, m, size, window]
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

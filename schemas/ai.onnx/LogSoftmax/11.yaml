extends: 1
use: [softmax_negative_axis, migrate_softmax_negative_axis]
changes:
  - note: Allows a negative `axis`, and requires it to be an axis of the input.
    needed_when: axis < 0

extends: 1
use: [reduce_negative_axes, migrate_negative_axes]
changes:
  - note: Allows negative `axes`.
    needed_when: any(a < 0 for a in default(axes, ()))

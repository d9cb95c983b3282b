extends: 12
use: migrate_dropped_window
changes:
  - >-
    States that `ceil_mode` drops a window that would start in the padding at the end, as runtimes already
    did.
  - Accepts bfloat16.

types:
  T:
    add: [bfloat16]

extends: 18
use: migrate_dropped_window
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

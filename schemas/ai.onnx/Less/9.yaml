extends: 7
use: migrate_integer_order
changes: Accepts integers.

types:
  T:
    add: [integers]

extends: 13
use: migrate_narrow_integers
changes: Accepts 8-bit and 16-bit integers.

types:
  T: [numbers, bfloat16]

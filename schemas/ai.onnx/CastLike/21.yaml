extends: 19
use: cast_to_narrow_integers
changes: Accepts int4 and uint4.

types:
  T1:
    add: [int4, uint4]
  T2:
    add: [int4, uint4]

let:
  target: target_type.dtype

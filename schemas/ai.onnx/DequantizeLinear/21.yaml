extends: 19
use: granularity_blocked
changes:
  - Adds `block_size`.
  - Accepts 4-bit integers, int16 and uint16.

types:
  T1:
    add: [int4, int16, uint4, uint16]

inputs:
  - name: x_scale
    description: >-
      The scale $s$: one number, a vector along `axis`, or one for each block.

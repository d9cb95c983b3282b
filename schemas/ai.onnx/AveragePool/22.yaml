extends: 19
changes:
  - >-
    States that `ceil_mode` drops a window that would start in the padding at the end, as runtimes already
    did.
  - Accepts bfloat16.

types:
  T:
    add: [bfloat16]

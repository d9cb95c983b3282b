extends: 11
use: [pooling_ceil, pooling_dilations]
changes: Adds `ceil_mode` and `dilations`.

extends: 7
use: pooling_ceil
changes: Adds `ceil_mode`.

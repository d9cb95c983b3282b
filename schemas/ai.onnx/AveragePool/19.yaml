extends: 11
use: pooling_dilations
changes: Adds `dilations`.

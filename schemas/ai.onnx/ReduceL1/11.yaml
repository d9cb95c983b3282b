extends: 1
use: reduce_negative_axes
changes: Allows negative `axes`.

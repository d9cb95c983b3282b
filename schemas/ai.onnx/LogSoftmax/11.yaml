extends: 1
use: softmax_negative_axis
changes: Allows a negative `axis`, and requires it to be an axis of the input.

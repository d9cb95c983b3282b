# Adds `dilations` to an operator that uses `pooling`.
attributes:
  dilations:
    type: ints
    min: 1
    description: >-
      The distance between neighbouring elements of a window, on each spatial axis. Without it, 1.

let:
  gaps: dilations

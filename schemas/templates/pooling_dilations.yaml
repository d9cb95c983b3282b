# Adds `dilations` to an operator that uses `pooling`.
defines:
  gaps: The dilations, for `window`.

attributes:
  dilations:
    type: ints
    computed_default: repeat(1, k)
    min: 1
    description: >-
      The distance $g$ between neighbouring elements of a window, on each spatial axis. A window of $k$
      elements then spans $w = (k - 1) g + 1$. Without it, 1.

let:
  gaps: dilations

draw:
  dilations: {length: len(size)}

rulings:
  onnxruntime-same-dilated:
    wrong: [onnxruntime]
    when: is_same and span != kernel
    reason: It derives SAME padding from the kernel without its dilations, and so loses positions.

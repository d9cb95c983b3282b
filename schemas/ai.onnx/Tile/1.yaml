category: shape
summary: Repeats a tensor along one axis.
known_as: {pytorch: [repeat, tile], numpy: [tile], tensorflow: [tile]}
description: |
  The result is `tiles` copies of `input`, joined along `axis`. Both numbers are given as floating-point
  tensors with one whole element.

types:
  T: [floats]
  T1: [int64]

inputs:
  - name: input
    type: T
    description: The tensor to repeat.
  - name: tiles
    type: T
    description: The number of copies.
  - name: axis
    type: T
    description: The axis along which the copies are joined.

outputs:
  - name: output
    type: T
    shape: replace(input.shape, (at,), (input.shape[at] * floor(tiles.item),))
    description: The copies, with `tiles` times the dim on `axis`.

let:
  at: normalize_axis(floor(axis.item), input.rank)

casting: {role: moves}

draw:
  tiles:
    shapes: ((),)
    among: (1, 2, 3)
  axis:
    shapes: ((),)
    among: range(input.rank)

examples:
  - title: Two copies side by side
    inputs:
      input: {type: float, data: [[1, 2], [3, 4]]}
      tiles: {type: float, data: 2}
      axis: {type: float, data: 1}
    outputs:
      output: {type: float, data: [[1, 2, 1, 2], [3, 4, 3, 4]]}

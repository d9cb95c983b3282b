use:
  - window:
      size: >-
        image_shape.value if known(len(image_shape.value))
        else repeat(unknown, axis_count if known(axis_count) else listed)
      kernel: block_shape.value
      gaps: dilations
category: convolution
summary: Adds blocks, stored as columns, back into their places in an image.
known_as: {pytorch: [fold]}
description: |
  A window of the dims `block_shape` slides over the padded image as in Conv. Each of its positions, in
  row-major order, has one column of `input`. The column's entries are added to the pixels under the
  window, so overlapping blocks sum up, and what falls on the padding is lost.

  PyTorch calls this `fold`.

types:
  T: [all_ir4]

inputs:
  - name: input
    type: T
    shape: (n, entries, blocks)
    differentiable: true
    description: >-
      The columns, one for each position on axis 2. Axis 1 holds a whole block for one channel after the
      other, each in row-major order.
  - name: image_shape
    type: int64
    shape: (axis_count,)
    differentiable: false
    description: The spatial dims of the result.
  - name: block_shape
    type: int64
    shape: (axis_count,)
    differentiable: false
    description: The dims of a block, before dilation.

outputs:
  - name: output
    type: T
    shape: (n, entries // prod(kernel), *size)
    differentiable: true
    description: The images.

attributes:
  dilations:
    type: ints
    computed_default: repeat(1, k)
    min: 1
    description: The distance between neighbouring places of a block, on each spatial axis. Without it, 1.

let:
  listed: len(default(dilations, default(strides, default(pads, unknown)[::2])))

require:
  whole-blocks:
    that: all(d >= 1 for d in kernel) and entries % prod(kernel) == 0
    message: Columns of {entries} entries do not hold whole blocks of {kernel}.
  block-count:
    that: blocks == prod(fitting)
    message: The image has {prod(fitting)} positions for a block, but there are {blocks} columns.

draw:
  axis_count:
    among: (1, 2, 3)
  image_shape: {min: 3, max: 6}
  block_shape: {min: 1, max: 3}
  dilations: {length: axis_count}
  entries:
    is: max(ceil_div(entries, prod(kernel)), 1) * prod(kernel)
  blocks: {is: prod(fitting), that: all(r >= 0 for r in room)}

examples:
  - title: Two blocks that overlap
    inputs:
      input: {type: float, data: [[[1, 10], [2, 20]]]}
      image_shape: {type: int64, data: [1, 3]}
      block_shape: {type: int64, data: [1, 2]}
    outputs:
      output: {type: float, data: [[[[1, 12, 20]]]]}
  - title: A column holds whole blocks
    inputs:
      input: {type: float, shape: [N, 5, 9]}
      image_shape: {type: int64, data: [4, 4]}
      block_shape: {type: int64, data: [2, 2]}
    breaks: whole-blocks
  - title: Each position has a column
    inputs:
      input: {type: float, shape: [N, 4, 4]}
      image_shape: {type: int64, data: [4, 4]}
      block_shape: {type: int64, data: [2, 2]}
    breaks: block-count

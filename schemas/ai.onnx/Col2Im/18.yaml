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

instead:
  # Each entry is added to its place in the padded image, which is then cropped.
  - when: known(k) and input.dtype in (FLOAT16, FLOAT, DOUBLE)
    body: |
      zero, one = const(0), const(1)
      padded = Add(image_shape, const(b + e for b, e in zip(before, after)))
      place = zero
      for a, gap in enumerate(default(dilations, repeat(1, k))):
          length = Gather(padded, const(a))
          reach = Mul(Sub(Gather(block_shape, const(a)), one), const(gap))
          taps = Reshape(Range(zero, Add(reach, one), const(gap)), const((-1, *repeat(1, 2 * k - a - 1))))
          starts = Reshape(Range(zero, Sub(length, reach), const(stride[a])), const((-1, *repeat(1, k - a - 1))))
          place = Add(Mul(place, length), Add(taps, starts))
      targets = Reshape(place, const((-1, 1)))
      channels = Div(Shape(input, start=1, end=2), ReduceProd(block_shape))
      leading = Concat(Shape(input, end=1), channels, axis=0)
      planes = ReduceProd(leading)
      rows = Transpose(Reshape(input, Concat(planes, Shape(targets, end=1), axis=0), allowzero=1), perm=(1, 0))
      blank = Expand(like(0, input), Concat(ReduceProd(padded), planes, axis=0))
      sums = Transpose(ScatterND(blank, targets, rows, reduction="add"), perm=(1, 0))
      images = Reshape(sums, Concat(leading, padded, axis=0), allowzero=1)
      output = Slice(images, const(before), Add(const(before), image_shape), const(range(2, 2 + k)))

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

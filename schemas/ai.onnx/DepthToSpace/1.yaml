category: shape
summary: Trades channels for resolution, by laying groups of channels out as blocks of pixels.
known_as: {pytorch: [pixel_shuffle], tensorflow: [depth_to_space]}
description: |
  With the block size $b$ and $C$ output channels, the pixel in row $i$ and column $j$ of a block comes
  from a channel of its own:

  $$\text{output}[n, c, h b + i, w b + j] = \text{input}[n, \; (i b + j) \, C + c, \; h, w]$$

  SpaceToDepth undoes this.

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    shape: (n, c, h, w)
    description: A batch of images, whose channels are a multiple of $b^2$.

outputs:
  - name: output
    type: T
    shape: (n, c // blocksize ** 2, h * blocksize, w * blocksize)
    description: Images with $b^2$ times fewer channels, and $b$ times the height and width.

attributes:
  blocksize:
    type: int
    required: true
    min: 1
    description: The side $b$ of a block.

require:
  whole-blocks:
    that: c % blocksize ** 2 == 0
    message: >-
      {c} channels do not fill whole blocks of {blocksize} by {blocksize}.

casting: {role: moves}

draw:
  blocksize:
    among: (1, 2, 2, 3)
  c:
    is: ceil_div(c, blocksize ** 2) * blocksize ** 2

examples:
  - title: Eight channels become two
    attributes: {blocksize: 2}
    inputs:
      input: {type: float, data: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
    outputs:
      output: {type: float, data: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]]}
  - title: The channels do not fill a block
    attributes: {blocksize: 2}
    inputs:
      input: {type: float, shape: [N, 6, 8, 8]}
    breaks: whole-blocks

category: shape
summary: Trades resolution for channels, by stacking each block of pixels as channels.
known_as: {pytorch: [pixel_unshuffle], tensorflow: [space_to_depth]}
description: |
  With the block size $b$ and $C$ input channels, the pixel in row $i$ and column $j$ of a block goes to a
  channel of its own:

  $$\text{output}[n, \; (i b + j) \, C + c, \; h, w] = \text{input}[n, c, h b + i, w b + j]$$

  DepthToSpace undoes this.

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    shape: (n, c, h, w)
    description: A batch of images, whose height and width are multiples of $b$.

outputs:
  - name: output
    type: T
    shape: (n, c * blocksize ** 2, h // blocksize, w // blocksize)
    description: Images with $b^2$ times the channels, and a height and width that are $b$ times smaller.

attributes:
  blocksize:
    type: int
    required: true
    min: 1
    description: The side $b$ of a block.

require:
  whole-blocks:
    that: h % blocksize == 0 and w % blocksize == 0
    message: An image of {h} by {w} does not divide into blocks of {blocksize} by {blocksize}.

casting: {role: moves}

draw:
  blocksize:
    among: (1, 2, 2, 3)
  h:
    is: ceil_div(h, blocksize) * blocksize
  w:
    is: ceil_div(w, blocksize) * blocksize

examples:
  - title: Two channels become eight
    attributes: {blocksize: 2}
    inputs:
      input: {type: float, data: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    outputs:
      output: {type: float, data: [[[[1]], [[5]], [[2]], [[6]], [[3]], [[7]], [[4]], [[8]]]]}
  - title: The image does not divide
    attributes: {blocksize: 2}
    inputs:
      input: {type: float, shape: [N, 3, 7, 8]}
    breaks: whole-blocks

extends: 1
changes: Adds `mode`.
description: |
  With the block size $b$ and $C$ output channels, the pixel in row $i$ and column $j$ of a block comes
  from a channel $k$ of its own, which `mode` gives:

  $$\text{output}[n, c, h b + i, w b + j] = \text{input}[n, k, h, w]$$

  SpaceToDepth undoes the order `DCR`. It can undo `CRD` only from opset 28, where it has a `mode` too.

attributes:
  mode:
    type: string
    default: DCR
    description: The order of the input's channels.
    values:
      DCR: >-
        By row in the block, then column, then output channel, so $k = (i b + j) \, C + c$, as in TensorFlow.
      CRD: >-
        By output channel, then row in the block, then column, so $k = c \, b^2 + i b + j$, as in PyTorch's
        pixel shuffle.

migrate:
  down_in_words: Drop `mode`. For `CRD`, put the channels in the other order with a Gather first.
  down:
    - when: mode == "CRD"
      body: |
        area = blocksize ** 2
        order = (channel * area + spot for spot in range(area) for channel in range(c // area))
        output = Self(Gather(input, const(order), axis=1))

examples:
  add:
    - title: Neighbouring channels share a block
      attributes: {blocksize: 2, mode: CRD}
      inputs:
        input: {type: float, data: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
      outputs:
        output: {type: float, data: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}

extends: 13
changes: Adds `mode`, and gains a function body.
description: |
  With the block size $b$ and $C$ input channels, the pixel in row $i$ and column $j$ of a block goes to a
  channel $k$ of its own, which `mode` gives:

  $$\text{output}[n, k, h, w] = \text{input}[n, c, h b + i, w b + j]$$

  DepthToSpace undoes this.
deterministic: unknown

attributes:
  mode:
    type: string
    default: DCR
    description: The order of the result's channels.
    values:
      DCR: $k = (i b + j) \, C + c$, as in TensorFlow.
      CRD: $k = c \, b^2 + i b + j$, as in PyTorch's pixel unshuffle.

function:
  body: |
    side = const((blocksize,))
    batch = Shape(input, end=1)
    depth = Shape(input, start=1, end=2)
    rows = Div(Shape(input, start=2, end=3), side)
    columns = Div(Shape(input, start=3), side)
    parts = Reshape(input, Concat(batch, depth, rows, side, columns, side, axis=0), allowzero=1)
    stacked = Transpose(parts, perm=(0, 3, 5, 1, 2, 4) if mode == "DCR" else (0, 1, 3, 5, 2, 4))
    channels = Mul(depth, const(blocksize ** 2))
    output = Reshape(stacked, Concat(batch, channels, rows, columns, axis=0), allowzero=1)

migrate:
  down: A node in the mode `CRD` becomes its body.

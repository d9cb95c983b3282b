extends: 13
changes: Gains a function body.
deterministic: unknown

function:
  body: |
    batch = Shape(input, end=1)
    depth = Div(Shape(input, start=1, end=2), const(blocksize ** 2))
    block = const((blocksize, blocksize))
    image = Shape(input, start=2)
    if mode == "DCR":
        parts = Reshape(input, Concat(batch, block, depth, image, axis=0), allowzero=1)
        woven = Transpose(parts, perm=(0, 3, 4, 1, 5, 2))
    else:
        parts = Reshape(input, Concat(batch, depth, block, image, axis=0), allowzero=1)
        woven = Transpose(parts, perm=(0, 1, 4, 2, 5, 3))
    output = Reshape(woven, Concat(batch, depth, Mul(image, block), axis=0), allowzero=1)

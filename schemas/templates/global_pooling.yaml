# One number for each channel.
category: pooling

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (n, c, *size)
    differentiable: true
    description: A batch, with the channels on axis 1 and the spatial axes after them.

outputs:
  - name: Y
    type: T
    shape: (n, c, *repeat(1, len(size)))
    differentiable: true
    description: One value for each item and channel. Every spatial axis stays, with a dim of 1.

draw:
  size: {min: 1, that: X.rank >= 3}

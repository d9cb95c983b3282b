category: image
summary: Makes a sampling grid for GridSample from affine transforms.
known_as: {pytorch: [affine_grid]}
description: |
  The pixels of an image, or the voxels of a volume, get coordinates from -1 to 1. On an axis of $d$
  pixels, the position $i$ has

  $$\frac{2 i + 1 - d}{d} \quad \text{or, with align\_corners,} \quad \frac{2 i + 1 - d}{d - 1}$$

  The second has no value for $d = 1$, and runtimes differ there. Each point, written with the last axis
  first as $(x, y)$ or $(x, y, z)$, is extended by a 1 and multiplied by its item's matrix:

  $$\text{grid}[n, \dots] = \theta_n \, (x, y, 1)^T$$
deterministic: false

types:
  T1: [floats, bfloat16]
  T2: [int64]

inputs:
  - name: theta
    type: T1
    shape: (n, k, k + 1)
    differentiable: false
    description: >-
      One matrix for each item: 2 by 3 for images, or 3 by 4 for volumes.
  - name: size
    type: T2
    shape: (k + 2,)
    differentiable: false
    description: >-
      The dims of the tensor that is to be sampled into: batch, channels, and the spatial ones.

outputs:
  - name: grid
    type: T1
    shape: (same(n, size.value[0]), *extent, len(extent))
    differentiable: true
    description: For each item and position, the transformed point.

attributes:
  align_corners:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, -1 and 1 are the centers of the outermost pixels. If 0, they are the outer edges of those
      pixels.

let:
  extent: size.value[2:] if known(len(size.value)) else repeat(unknown, k)

require:
  two-or-three-axes:
    that: k in (2, 3) and size.size in (4, 5)
    message: >-
      A grid has 2 or 3 spatial axes, but theta has shape {theta.shape} and size has shape {size.shape}.

function:
  body: |
    first = const((0,))
    one = const((1,))
    dims = Slice(size, const((2,)), const((5,)))
    backward = Slice(size, const((-1,)), one, first, const((-1,)))
    plane = ReduceProd(Slice(backward, first, const((2,))))
    steps = Slice(Concat(one, Slice(backward, first, one), plane, axis=0), first, Shape(dims))
    offsets = Range(const(0), ReduceProd(dims, keepdims=0), const(1))
    lengths = Unsqueeze(backward, one)
    positions = Mod(Div(offsets, Unsqueeze(steps, one)), lengths)
    doubled = Cast(Sub(Add(Add(positions, positions), one), lengths), to=DOUBLE)
    points = Div(doubled, Cast(Max(Sub(lengths, const(align_corners)), one), to=DOUBLE))
    extended = Pad(points, const((0, 0, 1, 0)), const(1.0, DOUBLE))
    moved = Transpose(MatMul(Cast(theta, to=DOUBLE), extended), perm=(0, 2, 1))
    grid = Reshape(like(moved, theta), Concat(Shape(theta, end=1), dims, Shape(dims), axis=0))

draw:
  k:
    among: (2, 3)
  size:
    min: (n, 1, *repeat(1, k))
    max: (n, 3, *repeat(4, k))
  n: {min: 1, max: 3}

open:
  lone-pixel:
    when: align_corners and 1 in extent
    reason: Where the only pixel of an axis lies if its corners are aligned.

examples:
  - title: A shift to the right
    attributes: {align_corners: 1}
    inputs:
      theta: {type: float, data: [[[1, 0, 0.5], [0, 1, 0]]]}
      size: {type: int64, data: [1, 1, 2, 2]}
    outputs:
      grid: {type: float, data: [[[[-0.5, -1], [1.5, -1]], [[-0.5, 1], [1.5, 1]]]]}
  - title: A line has no grid
    inputs:
      theta: {type: float, shape: [1, 1, 2]}
      size: {type: int64, shape: [3]}
    breaks: two-or-three-axes

category: image
summary: Reads an image at the places that a grid lists.
known_as: {pytorch: [grid_sample]}
description: |
  Each entry of `grid` is one place, and gives one pixel of the result in every channel. Its coordinates
  run from the last axis to the first, so $x$ comes before $y$. They are scaled such that the image
  reaches from -1 to 1. On an axis of $d$ pixels, the coordinate $u$ is the position

  $$\frac{(u + 1) \, d - 1}{2} \quad \text{or, with align\_corners,} \quad \frac{(u + 1) (d - 1)}{2}$$

  Integer images are interpolated in floating point, and then cast back.

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: X
    type: T1
    shape: (n, c, _, _)
    differentiable: true
    description: A batch of images, with the channels on axis 1.
  - name: grid
    type: T2
    shape: (n, height, width, 2)
    differentiable: false
    description: For each item and each output pixel, the place to read.

outputs:
  - name: Y
    type: T1
    shape: (n, c, height, width)
    differentiable: true
    description: The values at those places.

attributes:
  align_corners:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, -1 and 1 are the centers of the outermost pixels. If 0, they are the outer edges of those
      pixels.
  mode:
    type: string
    default: bilinear
    description: How a place between pixels is read.
    values:
      bilinear: From its two neighbours on each axis.
      nearest: As the closest pixel. At a tie, the even position wins.
      bicubic: From its four neighbours on each axis, by the cubic kernel of Resize with $a = -0.75$.
  padding_mode:
    type: string
    default: zeros
    description: >-
      What lies outside the image. It applies to each neighbour by itself, so a place near the edge blends
      pixels with padding. Runtimes differ on cubic sampling just outside a `border`.
    values:
      zeros: Zeros.
      border: The closest pixel of the border.
      reflection: The image, mirrored at -1 and 1 as often as it takes.

instead:
  # The neighbours are gathered from the flattened image, and weighted.
  - when: >-
      mode not in ("cubic", "bicubic") and X.dtype in (FLOAT, DOUBLE) and grid.dtype == X.dtype
      and all(known(dim) and dim > 0 for dim in (*X.shape[1:], *grid.shape[1:]))
    opset: 13
    body: |
      zero, one = like(0, X), like(1, X)
      points = Reshape(grid, const((0, 1, prod(grid.shape[1:-1]), X.rank - 2)))
      corners = ((const(0, INT32), one),)
      for k, d in enumerate(reversed(X.shape[2:])):
          u = Add(Gather(points, const(k), axis=3), one)
          x = Mul(u, like((d - 1) / 2, X)) if align_corners else Mul(Sub(Mul(u, like(d, X)), one), like(0.5, X))
          low = Round(x) if mode == "nearest" else Floor(x)
          beyond = Sub(x, low)
          taps = ((low, one),) if mode == "nearest" else ((low, Sub(one, beyond)), (Add(low, one), beyond))
          sides, period = (), 2 * (d - 1 if align_corners else d)
          for tap, weight in taps:
              if padding_mode == "reflection" and period:
                  tap = Sub(tap, Mul(Floor(Div(Add(tap, like(0.5, X)), like(period, X))), like(period, X)))
                  tap = Min(tap, Sub(like(period if align_corners else period - 1, X), tap))
              held = Min(Max(tap, zero), like(d - 1, X))
              if padding_mode == "zeros":
                  weight = Where(Equal(held, tap), weight, zero)
              sides = (*sides, (Mul(Cast(held, to=INT32), const(prod(X.shape[X.rank - k:]), INT32)), weight))
          corners = ((Add(at, step), Mul(share, part)) for at, share in corners for step, part in sides)
      pixels, terms = Reshape(X, const((0, c, prod(X.shape[2:])))), ()
      for at, share in corners:
          found = GatherElements(pixels, Expand(at, const((1, c, 1))), axis=2)
          terms = (*terms, Mul(Where(Equal(share, zero), zero, found), share))
      Y = Reshape(Sum(*terms), const((0, c, *grid.shape[1:-1])))

draw:
  grid: {min: -1.5, max: 1.5}

open:
  cubic-outside:
    when: mode in ("cubic", "bicubic") and padding_mode == "border"
    reason: >-
      Whether a place outside the image moves to the border before its neighbours are found, or each of them
      does.

examples:
  - title: The center and a corner
    attributes: {align_corners: 1}
    inputs:
      X: {type: float, data: [[[[1, 2], [3, 4]]]]}
      grid: {type: float, data: [[[[0, 0], [1, -1]]]]}
    outputs:
      Y: {type: float, data: [[[[2.5, 2]]]]}

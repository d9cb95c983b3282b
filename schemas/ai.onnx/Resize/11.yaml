extends: 10
changes:
  - note: The second input is `roi`, and by default positions are pixel centers, where they were corners.
    alters_result_when: "True"
  - Adds `sizes`, cubic interpolation, and a choice of how positions map and round.
description: |
  The new dims come from exactly one of two inputs. `sizes` lists them. With `scales`, a dim $d$ and its
  factor $f$ give $m = \lfloor d f \rfloor$.

  Each axis is then resampled by itself. `coordinate_transformation_mode` maps the output position $i$ to a
  place $x$ in the input, and `mode` says how that place is read. With `sizes`, the factor in those formulas
  is $f = m / d$. A neighbour beyond the border has the value at the border. The standard does not say how
  an integer result is rounded, and runtimes differ.

types:
  T: null
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: X
    type: T1
  - name: roi
    type: T2
    description: >-
      The region for `tf_crop_and_resize`: the start $u$ on each resized axis, then the end $v$ on each,
      from 0 to 1. Other modes ignore it.
  - name: scales
    description: The factor for each resized axis, above 0. It is empty if `sizes` is used.
  - name: sizes
    type: int64
    optional: true
    shape: (_,)
    description: The new dim of each resized axis.

outputs:
  - name: Y
    type: T1
    shape: replace(old_dims, at, targets if by_sizes else scaled)

attributes:
  coordinate_transformation_mode:
    type: string
    default: half_pixel
    description: How the output position $i$ maps to the place $x$ in the input.
    values:
      half_pixel: $x = (i + 0.5) / f - 0.5$, which lines up the outer edges of the two grids if $m = d f$.
      pytorch_half_pixel: As `half_pixel`, but $x = 0$ if the new dim is 1.
      align_corners: >-
        $x = i \, (d - 1) / (m - 1)$, which lines up the first and the last elements. A new dim of 1 reads
        $x = 0$.
      asymmetric: $x = i / f$.
      tf_half_pixel_for_nn: $x = (i + 0.5) / f$.
      tf_crop_and_resize: >-
        $x = (d - 1) \, (u + (v - u) \, i / (m - 1))$, which spans the region in `roi`. A new dim of 1 reads
        its middle. With `scales`, the standard also multiplies the new dim by $v - u$, but neither runtimes
        nor inference do.
  cubic_coeff_a:
    type: float
    default: -0.75
    description: >-
      The parameter $a$ of the cubic kernel. At a distance $t$, the weight is
      $(a + 2) t^3 - (a + 3) t^2 + 1$ up to 1, and $a \, (t^3 - 5 t^2 + 8 t - 4)$ from there to 2.
  exclude_outside:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, neighbours beyond the border get no weight, and the others are scaled up to a total of 1.
  extrapolation_value:
    type: float
    default: 0.0
    description: With `tf_crop_and_resize`, the result at a place below 0 or above $d - 1$ on any axis.
  nearest_mode:
    type: string
    default: round_prefer_floor
    description: How the mode `nearest` rounds a place.
    values:
      round_prefer_floor: To the closest element, and down at a tie.
      round_prefer_ceil: To the closest element, and up at a tie.
      floor: Down.
      ceil: Up.
  mode:
    values:
      nearest: As the element that `nearest_mode` picks.
      cubic: From its four neighbours on each axis, by the cubic convolution kernel.

let:
  # Which input gives the new dims. An empty one counts as left out.
  by_sizes: sizes is not None and (scales is None or sizes.size != 0)
  by_scales: scales is not None and scales.size != 0
  # That input has an entry for each axis, so it tells the rank if X does not.
  rank: X.rank if known(X.rank) else len(sizes.value if by_sizes else factors)
  old_dims: same(X.shape, repeat(unknown, rank))
  # The axes that are resized, their dims, and the dims that `sizes` asks for.
  at: range(rank)
  size: (X.shape[a] for a in at)
  targets: sizes.value
  crops: coordinate_transformation_mode == "tf_crop_and_resize"

require:
  scales-or-sizes:
    that: by_scales != by_sizes or X.rank == 0
    message: Exactly one of scales and sizes must be given.
    hint: leave the other one out, or make it empty.
  factor-count:
    that: not by_scales or len(factors) == len(size)
  positive-factors:
    that: not by_scales or all(f > 0 for f in factors)
  size-count:
    that: not by_sizes or len(sizes.value) == len(size)
    message: The dims {size} are resized, but there are {len(sizes.value)} sizes.
  region-count:
    that: not crops or (roi is not None and roi.size == 2 * len(at))
    message: tf_crop_and_resize needs a roi of {2 * len(at)} numbers.

migrate:
  up_in_words: >-
    Set `coordinate_transformation_mode` to `asymmetric`, and `nearest_mode` to `floor` for axes that grow or `ceil`
    for axes that shrink. A node that may do both becomes two.
  up:
    - opset: 13
      body: |
        # Version 10 maps positions by their corners, which is now called asymmetric.
        # Its `nearest` rounds down on an axis that grows, and up on one that shrinks.
        if mode == "linear":
            stages = ((scales, None),)
        elif surely(all(f >= 1 for f in factors)):
            stages = ((scales, "floor"),)
        elif surely(all(f <= 1 for f in factors)):
            stages = ((scales, "ceil"),)
        else:
            # One node rounds one way, so the first only shrinks and the second only grows.
            stages = ((Min(scales, const(1.0)), "ceil"), (Max(scales, const(1.0)), "floor"))
        Y = X
        for stage_scales, rounding in stages:
            Y = Self(Y, None, stage_scales, coordinate_transformation_mode="asymmetric", nearest_mode=rounding)
  down_in_words: >-
    Give only `X` and the scales, which whole multiples of the sizes can stand for too. The node must be `asymmetric`,
    and either linear or rounding as version 10 does, or else pick the nearest element under whole factors.
  down:
    - body: |
        # Version 10 takes only factors. `sizes` gives them where each is a whole multiple of its dim.
        if by_scales:
            zooms = factors
        else:
            zooms = (new // old if surely(old > 0 and new % old == 0) else unknown for new, old in zip(targets, size))

        # It maps positions by their corners. Its `nearest` rounds down to grow, and up to shrink.
        by_corners = coordinate_transformation_mode == "asymmetric"
        grows_by_floor = nearest_mode == "floor" and all(zoom >= 1 for zoom in zooms)
        shrinks_by_ceil = nearest_mode == "ceil" and all(zoom <= 1 for zoom in zooms)
        reads_alike = mode == "linear" or mode == "nearest" and (grows_by_floor or shrinks_by_ceil)

        # With whole factors, the element closest to a pixel's center is the one that version 10 picks too.
        by_centers = coordinate_transformation_mode in ("half_pixel", "pytorch_half_pixel")
        picks_closest = mode == "nearest" and nearest_mode in ("round_prefer_floor", "round_prefer_ceil")
        is_whole = all(zoom == floor(zoom) for zoom in zooms)

        is_same = by_corners and reads_alike or by_centers and picks_closest and is_whole
        if not surely(is_same and (by_scales or known(zooms))):
            raise Impossible("before opset 11, Resize goes only by factors, and maps positions only by their corners")
        Y = Self(X, scales if by_scales else const(zooms, FLOAT))

draw:
  X: {that: 0 < X.size <= 128 and X.rank > 0}
  scales:
    length: len(size) if sizes is None else 0
    among: (0.5, 0.75, 1, 1, 1, 1.5, 2, 3)
  sizes: {length: len(size), min: 1, max: 6}
  roi:
    length: 2 * len(size) if crops else 0
    min: (*repeat(-0.25, len(size)), *repeat(0.625, len(size)))
    max: (*repeat(0.375, len(size)), *repeat(1.25, len(size)))
  cubic_coeff_a:
    among: (-0.75, -0.5)
  mode:
    among: ("cubic",) if exclude_outside or cubic_coeff_a != -0.75 else None
  coordinate_transformation_mode:
    among: ("tf_crop_and_resize",) if extrapolation_value else None
  extrapolation_value: {that: not extrapolation_value or (crops and by_sizes)}

open:
  integers:
    when: is_integer(X.dtype) and mode != "nearest"
    reason: How a result between two integers is rounded.
  scaled-region:
    when: crops and by_scales
    reason: Whether the region in `roi` shrinks the size that `scales` give.

tolerance: 1.0e-3

rulings:
  onnxruntime-kept-size:
    wrong: [onnxruntime]
    when: crops and by_sizes and any(n == d for n, d in zip(sizes.value, size))
    reason: It passes over the region on an axis that keeps its size.

examples:
  - title: Each pixel becomes a block
    inputs:
      X: {type: float, data: [[[[1, 2]]]]}
      roi: {type: float, shape: [0], data: []}
      scales: {type: float, data: [1, 1, 2, 2]}
    outputs:
      Y: {type: float, data: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}
  - title: Linear, between pixel centers
    attributes: {mode: linear}
    inputs:
      X: {type: float, data: [[0, 4]]}
      roi: {type: float, shape: [0], data: []}
      scales: {type: float, shape: [0], data: []}
      sizes: {type: int64, data: [1, 4]}
    outputs:
      Y: {type: float, data: [[0, 1, 3, 4]]}

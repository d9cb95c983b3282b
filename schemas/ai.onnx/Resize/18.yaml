extends: 13
changes: Adds `antialias`, `axes` and `keep_aspect_ratio_policy`.

description: |
  The new dims come from exactly one of two inputs. `sizes` gives them as `keep_aspect_ratio_policy` says.
  With `scales`, a dim $d$ and its factor $f$ give $m = \lfloor d f \rfloor$.

  Each axis is then resampled by itself. `coordinate_transformation_mode` maps the output position $i$ to a
  place $x$ in the input, and `mode` says how that place is read. A neighbour beyond the border has the
  value at the border. The standard does not say how an integer result is rounded, and runtimes differ.

attributes:
  antialias:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, the linear or cubic kernel $k$ is widened on an axis with $f < 1$. Every position $j$, also one
      beyond the border, gets the weight $k(f \, |j - x|)$, and the weights are divided by their sum. The
      linear kernel is $k(t) = \max(0, 1 - t)$, and the cubic one is 0 from 2 on.
  axes:
    type: ints
    computed_default: range(rank)
    description: >-
      The axes to resize, each at most once. A negative one counts from the last. Without it, all of them.
  keep_aspect_ratio_policy:
    type: string
    default: stretch
    description: How `sizes` is read. It does not apply to `scales`.
    values:
      stretch: As the new dims $m$. Each axis has the factor $f = m / d$.
      not_larger: >-
        As upper bounds. All resized axes share one factor $f$, the least ratio of a size to its dim, and
        $m = \lfloor d f + 0.5 \rfloor$. Positions map by that $f$, and not by $m / d$.
      not_smaller: >-
        As lower bounds. This is `not_larger` with the greatest ratio as $f$.

let:
  rank: X.rank if known(X.rank) or axes else len(sizes.value if by_sizes else factors)
  at: normalize_axes(axes, X.rank) if axes else range(rank)
  ratios: (n / d if surely(d != 0) else unknown for n, d in zip(sizes.value, size))
  ratio: min(ratios) if keep_aspect_ratio_policy == "not_larger" else max(ratios)
  targets: >-
    sizes.value if keep_aspect_ratio_policy == "stretch"
    else (either(floor(ratio * d + 0.5), floor(cast(cast(ratio, FLOAT) * d, FLOAT) + 0.5)) for d in size)

migrate:
  down_in_words: >-
    Drop `antialias`, `axes` and `keep_aspect_ratio_policy`, and give the scales, the sizes or the region for every
    axis.
  down:
    - when: antialias and mode != "nearest"
      impossible: Before opset 18, Resize cannot filter against aliasing.
    - when: by_sizes and keep_aspect_ratio_policy != "stretch"
      impossible: Before opset 18, Resize cannot keep the aspect ratio.
    - when: not axes or surely(at == range(X.rank))
      set: {antialias: null, axes: null, keep_aspect_ratio_policy: null}
    - body: |
        ones, where = repeat(1.0, X.rank), const(at)
        region = None
        if crops:
            corners = const((*at, *(a + X.rank for a in at)))
            region = ScatterElements(like((*repeat(0.0, X.rank), *ones), roi), corners, roi)
        if by_sizes:
            dims = replace(X.shape, at, targets)
            Y = Self(X, region, None, const(dims) if known(dims) else ScatterElements(Shape(X), where, sizes))
        elif known(factors):
            Y = Self(X, region, const(replace(ones, at, factors)))
        else:
            Y = Self(X, region, ScatterElements(const(ones), where, scales))

draw:
  keep_aspect_ratio_policy:
    that: keep_aspect_ratio_policy == "stretch" or sizes is not None
  antialias:
    that: not antialias or mode != "nearest"

rulings:
  onnxruntime-kept-size:
    wrong: [onnxruntime]
    when: crops and by_sizes and any(n == d for n, d in zip(targets, size))
    reason: It passes over the region on an axis that keeps its size.
  onnxruntime-negative-axes:
    wrong: [onnxruntime]
    when: keep_aspect_ratio_policy != "stretch" and any(a < 0 for a in default(axes, ()))
    reason: While it keeps the aspect ratio, it leaves out the axes that count from the end.

examples:
  add:
    - title: Fitting an image into a square
      attributes: {axes: [2, 3], keep_aspect_ratio_policy: not_larger}
      inputs:
        X: {type: float, shape: [N, 3, 480, 640]}
        sizes: {type: int64, data: [320, 320]}
      outputs:
        Y: {type: float, shape: [N, 3, 240, 320]}
    - title: Positions map by the shared factor
      attributes: {mode: linear, keep_aspect_ratio_policy: not_larger}
      inputs:
        X: {type: float, data: [[0, 10, 20], [0, 10, 20]]}
        sizes: {type: int64, data: [1, 9]}
      outputs:
        Y: {type: float, data: [[5, 20]]}
    - title: Halving with the weights 1, 3, 3, 1
      attributes: {mode: linear, antialias: 1}
      inputs:
        X: {type: float, data: [[0, 8, 16, 24]]}
        scales: {type: float, data: [1, 0.5]}
      outputs:
        Y: {type: float, data: [[5, 19]]}

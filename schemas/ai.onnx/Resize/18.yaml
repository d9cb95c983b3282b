extends: 13
changes: Adds `antialias`, `axes` and `keep_aspect_ratio_policy`.

attributes:
  antialias:
    type: int
    default: 0
    description: >-
      If 1, the linear or cubic kernel is widened by $1 / f$ on an axis that shrinks, so that no element is
      skipped.
  axes:
    type: ints
    description: >-
      The axes to resize, each at most once. A negative one counts from the last. Without it, all of them.
  keep_aspect_ratio_policy:
    type: string
    default: stretch
    description: How `sizes` is read. It does not apply to `scales`.
    values:
      stretch: As the new dims.
      not_larger: >-
        As upper bounds. All resized axes share the largest factor that exceeds none, and the dims round to
        nearest, with halves up.
      not_smaller: >-
        As lower bounds. All resized axes share the smallest factor that reaches each, and the dims round in
        the same way.

let:
  rank: X.rank if known(X.rank) or axes else len(sizes.value if by_sizes else factors)
  at: normalize_axes(axes, X.rank) if axes else range(rank)
  ratios: (n / d if surely(d != 0) else unknown for n, d in zip(sizes.value, size))
  ratio: min(ratios) if keep_aspect_ratio_policy == "not_larger" else max(ratios)
  targets: >-
    sizes.value if keep_aspect_ratio_policy == "stretch"
    else (either(floor(ratio * d + 0.5), floor(cast(cast(ratio, FLOAT) * d, FLOAT) + 0.5)) for d in size)

examples:
  add:
    - title: Fitting an image into a square
      attributes: {axes: [2, 3], keep_aspect_ratio_policy: not_larger}
      inputs:
        X: {type: float, shape: [N, 3, 480, 640]}
        sizes: {type: int64, data: [320, 320]}
      outputs:
        Y: {type: float, shape: [N, 3, 240, 320]}

extends: 18
changes:
  - note: The scale and the shift have one entry for each channel, not for each group.
    alters_result_when: c != num_groups
  - Adds `stash_type`.
deprecated: null

inputs:
  - name: scale
    shape: (c,)
    description: The factor $\gamma$ for each channel.
  - name: bias
    shape: (c,)
    description: The shift $\beta$ for each channel.

attributes:
  stash_type:
    type: int
    default: 1
    element_type: true
    description: >-
      The element type in which the fraction is computed, before it is rounded to the type of `X`.

function:
  body: |
    # Each dim is spelled out, since -1 stands for none in an empty tensor.
    members = Div(ReduceProd(Shape(X, start=1)), const((num_groups,)))
    by_group = Concat(Shape(X, end=1), const((num_groups,)), members, axis=0)
    grouped = Reshape(Cast(X, to=stash_type), by_group, allowzero=1)
    last = const((2,))
    centered = Sub(grouped, ReduceMean(grouped, last))
    variance = ReduceMean(Mul(centered, centered), last)
    standard = like(Div(centered, Sqrt(Add(variance, const(epsilon, stash_type)))), X)
    by_channel = Reshape(standard, Concat(Shape(X, end=2), ReduceProd(Shape(X, start=2)), axis=0), allowzero=1)
    column = const((1,))
    Y = Reshape(Add(Mul(by_channel, Unsqueeze(scale, column)), Unsqueeze(bias, column)), Shape(X), allowzero=1)

migrate:
  up_in_words: Repeat each entry of `scale` and `bias` for all the channels of its group.
  up:
    - body: |
        run = Div(Shape(X, start=1, end=2), const((num_groups,)))
        by_channel = (Reshape(Expand(Unsqueeze(one, const((1,))), run), const((-1,))) for one in (scale, bias))
        Y = Self(X, *by_channel, stash_type=DOUBLE if X.dtype == DOUBLE else None)
  down_in_words: Write the node out as its function body.
  down:
    - impossible: GroupNormalization is deprecated before opset 21.

draw:
  stash_type:
    among: (1, 10, 11)

examples:
  add:
    - title: Two groups of two channels
      attributes: {num_groups: 2}
      inputs:
        X: {type: float, data: [[[1], [3], [10], [50]]]}
        scale: {type: float, data: [1, 1, 2, 2]}
        bias: {type: float, data: [0, 0, 100, 100]}
      outputs:
        Y: {type: float, data: [[[-1], [1], [98], [102]]]}
    - title: The groups must be equal
      attributes: {num_groups: 4}
      inputs:
        X: {type: float, shape: [N, 6, 8]}
        scale: {type: float, shape: [6]}
        bias: {type: float, shape: [6]}
      breaks: whole-groups

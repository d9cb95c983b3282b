category: reduction
summary: Gives the running total of values that are stored as logarithms.
known_as: {pytorch: [logcumsumexp], tensorflow: [cumulative_logsumexp]}
description: |
  Along `axis`, the elements $x_0, x_1, \dots$ become

  $$y_i = \ln \sum_{j \le i} e^{x_j}$$

  The sums must not overflow where the result is finite, and are carried in at least 32 bits, or 64 for
  double. A NaN spoils its own result and every later one. Failing that, $+\infty$ holds from where it
  occurs, while $-\infty$ adds nothing.
deterministic: unknown

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    differentiable: true
    description: The logarithms $x$, of rank 1 or more.

outputs:
  - name: Y
    type: T
    shape: having_axes(X.shape, (axis,))
    differentiable: true
    description: The logarithms $y$ of the totals, in the shape of `X`.

attributes:
  axis:
    type: int
    default: 0
    description: The axis to run along. A negative one counts from the last.

function:
  body: |
    wide = DOUBLE if X.dtype == DOUBLE else FLOAT
    along = const((axis,))
    length = Gather(Shape(X), along)
    nothing = Expand(const(-inf, wide), Shape(X))
    # Each round adds to every total the one that lies `reach` before it, and doubles the reach.
    def double_reach(round, going, totals, reach):
        padded = Concat(Slice(nothing, const((0,)), reach, along), totals, axis=axis)
        earlier = Slice(padded, const((0,)), length, along)
        high = Max(totals, earlier)
        gain = Log1p(Exp(Sub(Min(totals, earlier), high)))
        further = Add(reach, reach)
        return Squeeze(Less(further, length)), Where(IsInf(high), high, Add(high, gain)), further
    result, _ = Loop(const(64), const(True), Cast(X, to=wide), const((1,)), body=double_reach)
    Y = Cast(result, to=X.dtype)

examples:
  - title: Large values do not overflow
    inputs:
      X: {type: float, data: [-.inf, 0, 0, 500]}
    outputs:
      Y: {type: float, data: [-.inf, 0, 0.6931, 500]}

extends: 12
changes: Accepts bfloat16, double and float16.

types:
  T: [floats, bfloat16]

function:
  body: |
    # The exponential is near 1 where it matters, so a narrow type would lose the difference.
    x = Cast(X, to=DOUBLE)
    depth = const(alpha, DOUBLE)
    zero = const(0.0, DOUBLE)
    bend = Mul(depth, Sub(Exp(Div(x, depth)), const(1.0, DOUBLE)))
    Y = like(Add(Max(zero, x), Min(zero, bend)), X)

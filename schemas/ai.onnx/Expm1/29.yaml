category: math
summary: Computes the exponential less 1, accurately near zero.
known_as: {pytorch: [expm1], numpy: [expm1], tensorflow: [expm1]}
description: |
  Each element $x$ becomes

  $$y = e^x - 1$$

  The difference is taken before any rounding. So a tiny $x$ gives nearly $x$, where Exp followed by Sub
  would give 0.

  A zero keeps its sign, $-\infty$ gives -1, and $+\infty$ and NaN pass through.

types:
  T: [floats, bfloat16]

inputs:
  - name: input
    type: T
    differentiable: true
    description: The values $x$, of any shape.

outputs:
  - name: output
    type: T
    shape: input.shape
    differentiable: true
    description: The values $y$, in the shape of `input`.

migrate:
  down_in_words: Subtract 1 from the Exp, and near 0 correct that for the rounding of the power.
  down:
    - body: |
        wide = DOUBLE if input.dtype == DOUBLE else FLOAT
        x = input if input.dtype == wide else Cast(input, to=wide)
        one = const(1, wide)
        # The power is rounded, and near 0 the ratio of x to its logarithm makes up for that.
        power = Exp(x)
        plain = Sub(power, one)
        # onnxruntime's Where keeps the sign of a zero only in its last input.
        near_zero = Where(Cast(plain, to=BOOL), Mul(plain, Div(x, Log(power))), x)
        mended = Where(Greater(Abs(x), one), plain, near_zero)
        output = mended if input.dtype == wide else like(mended, input)

examples:
  - title: Around zero
    inputs:
      input: {type: float, data: [-1, 0, 1]}
    outputs:
      output: {type: float, data: [-0.6321, 0, 1.7183]}

category: math
summary: Takes the logarithm of 1 plus each element, accurately near zero.
known_as: {pytorch: [log1p], numpy: [log1p], tensorflow: [log1p]}
description: |
  Each element $x$ becomes

  $$y = \ln(1 + x)$$

  The sum is not rounded first. So a tiny $x$ gives nearly $x$, where Add followed by Log would give 0.

  A zero keeps its sign, -1 gives $-\infty$, and anything below -1 gives NaN. $+\infty$ and NaN pass
  through.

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
  down_in_words: Take the Log of one more than the input, and correct it for the rounding of that sum.
  down:
    - body: |
        wide = DOUBLE if input.dtype == DOUBLE else FLOAT
        x = input if input.dtype == wide else Cast(input, to=wide)
        one = const(1, wide)
        # The sum is rounded, and the ratio of x to what is left of it makes up for that.
        total = Add(x, one)
        left = Sub(total, one)
        plain = Log(total)
        # onnxruntime's Where keeps the sign of a zero only in its last input.
        mended = Where(Cast(left, to=BOOL), Where(Equal(left, x), plain, Mul(plain, Div(x, left))), x)
        output = mended if input.dtype == wide else like(mended, input)

draw:
  input: {min: -0.875}

examples:
  - title: Around zero
    inputs:
      input: {type: float, data: [-0.5, 0, 1]}
    outputs:
      output: {type: float, data: [-0.6931, 0, 0.6931]}

category: normalization
summary: Shifts and scales a tensor to a mean of 0 and a variance of 1 over some axes.
description: |
  With the mean $\mu$ and the standard deviation $\sigma$ over `axes`, an element becomes

  $$y = \frac{x - \mu}{\sigma}$$

  The variance divides by the number of elements. Where they are all equal, the result is 0.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: The values $x$.

outputs:
  - name: Y
    type: T
    shape: having_axes(X.shape, axes)
    description: The values $y$, in the shape of `X`.

attributes:
  axes:
    type: ints
    default: [0, 2, 3]
    description: >-
      The axes that the statistics cover. A negative one counts from the last. The default suits a batch of
      images, and needs a rank of 4 or more.

function:
  body: |
    centered = Sub(X, ReduceMean(X, axes=axes))
    deviation = Sqrt(ReduceMean(Mul(centered, centered), axes=axes))
    Y = Where(Cast(deviation, to=BOOL), Div(centered, deviation), centered)

draw:
  X: {that: X.size > 0, order: distinct}

open:
  one-element:
    when: prod(X.shape[a] for a in axes) == 1
    reason: What is left of a single element, whose deviation is 0.

tolerance: 1.0e-3

rulings:
  reference-cancellation:
    wrong: [reference]
    when: X.dtype in (FLOAT16, BFLOAT16)
    reason: It subtracts two squares in 16 bits, and loses most digits of a small variance.

examples:
  - title: Each row by itself
    attributes: {axes: [1]}
    inputs:
      X: {type: float, data: [[1, 3], [10, 50]]}
    outputs:
      Y: {type: float, data: [[-1, 1], [-1, 1]]}

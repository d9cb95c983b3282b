extends: 9
changes:
  - States the guard of $10^{-9}$ in the divisor.
  - Accepts bfloat16.
description: |
  With the mean $\mu$ and the standard deviation $\sigma$ over `axes`, an element becomes

  $$y = \frac{x - \mu}{\sigma + 10^{-9}}$$

  The variance divides by the number of elements.

types:
  T:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

function:
  body: |
    if opset < 18:
        centered = Sub(X, ReduceMean(X, axes=axes))
        variance = ReduceMean(Mul(centered, centered), axes=axes)
    else:
        along = const(axes)
        centered = Sub(X, ReduceMean(X, along))
        variance = ReduceMean(Mul(centered, centered), along)
    Y = Div(centered, Add(Sqrt(variance), like(1e-9, X)))

migrate:
  up_in_words: Write out `axes`.
  up:
    # From this version on, onnx's full check fails on a node that leaves `axes` to its default.
    - when: not given(axes)
      set: {axes: axes}

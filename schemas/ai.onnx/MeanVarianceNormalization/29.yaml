extends: 13
changes:
  - Adds `epsilon`.
  - note: Computes 16-bit types in 32 bits, where the guard does not vanish and squares do not overflow.
    alters_result_when: X.dtype in (FLOAT16, BFLOAT16)
description: |
  With the mean $\mu$ and the standard deviation $\sigma$ over `axes`, an element becomes

  $$y = \frac{x - \mu}{\sigma + \epsilon}$$

  The variance divides by the number of elements. An empty list of axes stands for all of them. For 16-bit
  types, the formula is evaluated in 32 bits and rounded once.

attributes:
  epsilon:
    type: float
    default: 1.0e-9
    description: The number $\epsilon$, which is added after the root is taken.

function:
  body: |
    wide = DOUBLE if X.dtype == DOUBLE else FLOAT
    x = Cast(X, to=wide)
    along = const(axes)
    centered = Sub(x, ReduceMean(x, along))
    deviation = Sqrt(ReduceMean(Mul(centered, centered), along))
    Y = Cast(Div(centered, Add(deviation, const(epsilon, wide))), to=X.dtype)

migrate:
  up: A node of a 16-bit type becomes its body.
  down_in_words: Write the node out as its function body.
  down:
    # So the node becomes its body.
    - impossible: Before opset 29 the guard in the divisor is fixed, and onnxruntime's kernel has none.

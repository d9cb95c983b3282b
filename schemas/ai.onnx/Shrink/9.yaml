category: activation
summary: Zeroes small elements, and moves the others toward zero.
known_as: {pytorch: [softshrink, hardshrink]}
description: |
  Each element $x$ becomes

  $$y = \begin{cases} x + b & x < -\lambda \\ x - b & x > \lambda \\ 0 & \text{otherwise} \end{cases}$$

  With $b = \lambda$ this is soft thresholding, and with $b = 0$ hard thresholding. For integers, runtimes
  cut a fraction off toward zero.

types:
  T: [numbers]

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

attributes:
  bias:
    type: float
    default: 0.0
    description: The distance $b$ by which the surviving elements move.
  lambd:
    type: float
    default: 0.5
    description: The magnitude $\lambda$ up to which an element becomes 0.

function:
  body: |
    # Arithmetic on small integers came late, and an integer cannot hold a fractional threshold.
    x = Cast(input, to=DOUBLE)
    limit = const(lambd, DOUBLE)
    shift = const(bias, DOUBLE)
    above = Where(Greater(x, limit), Sub(x, shift), const(0.0, DOUBLE))
    moved = Where(Less(x, Neg(limit)), Add(x, shift), above)
    output = like(moved, input)

draw:
  input:
    min: 3 if input.dtype in (UINT8, UINT16, UINT32, UINT64) else None

examples:
  - title: Soft thresholding
    attributes: {bias: 1.5, lambd: 1.5}
    inputs:
      input: {type: float, data: [-3, -1, 1, 3]}
    outputs:
      output: {type: float, data: [-1.5, 0, 0, 1.5]}

category: math
summary: Gives -1, 0 or 1 for each element, by its side of zero.
known_as: {pytorch: [sign], numpy: [sign], tensorflow: [sign]}
description: |
  Each element $x$ becomes

  $$y = \begin{cases} -1 & x < 0 \\ 0 & x = 0 \\ 1 & x > 0 \end{cases}$$

  The standard leaves the result for NaN open.

types:
  T: [numbers]

inputs:
  - name: input
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: output
    type: T
    shape: input.shape
    value: ((x > 0) - (x < 0) if x == x else unknown for x in input.value)
    description: The values $y$, in the shape of `input`.

migrate:
  down_in_words: >-
    Subtract whether the input is less than 0 from whether it is greater, and add a term that passes on a NaN.
  down:
    - body: |
        x = Cast(input, to=DOUBLE if input.dtype == DOUBLE else FLOAT)
        zero = const(0, DOUBLE if input.dtype == DOUBLE else FLOAT)
        side = Sub(Cast(Greater(x, zero), to=FLOAT), Cast(Less(x, zero), to=FLOAT))
        # The second term is 0, unless it passes on a NaN.
        output = like(Add(side, Mul(Tanh(Cast(x, to=FLOAT)), const(0.0))), input)

casting:
  role: computes
  bounds:
    output: (-1, 1)

examples:
  - title: One value of each sign
    inputs:
      input: {type: float, data: [-3, 0, 0.2]}
    outputs:
      output: {type: float, data: [-1, 0, 1]}

category: activation
summary: Multiplies values by the Gelu of their gates.
description: |
  Each gate $a$ and the value $b$ at the same position give

  $$y = \operatorname{Gelu}(a) \cdot b$$

  The two inputs have one shape, and nothing broadcasts. For 16-bit types, the whole formula is evaluated
  in 32 bits and rounded once, since Gelu of a negative gate has few digits left otherwise.

types:
  T: [floats, bfloat16]

inputs:
  - name: A
    type: T
    shape: (*size,)
    differentiable: true
    description: The gates $a$.
  - name: B
    type: T
    shape: (*size,)
    differentiable: true
    description: The values $b$.

outputs:
  - name: Y
    type: T
    shape: size
    differentiable: true
    description: The gated values $y$, in the shape of the inputs.

attributes:
  approximate:
    type: string
    default: none
    description: Which form of Gelu is computed.
    values:
      none: The exact one, with the error function.
      tanh: The one with a hyperbolic tangent.

function:
  body: |
    if A.dtype in (FLOAT16, BFLOAT16):
        gate = Gelu(Cast(A, to=FLOAT), approximate=approximate)
        Y = Cast(Mul(gate, Cast(B, to=FLOAT)), to=A.dtype)
    else:
        Y = Mul(Gelu(A, approximate=approximate), B)

examples:
  - title: A closed, a half-open and an open gate
    inputs:
      A: {type: float, data: [-10, 1, 10]}
      B: {type: float, data: [2, 2, 2]}
    outputs:
      Y: {type: float, data: [0, 1.6827, 20]}

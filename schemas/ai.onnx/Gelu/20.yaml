category: activation
summary: Scales each element by the probability that a standard normal variable lies below it.
known_as: {pytorch: [gelu], tensorflow: [gelu]}
description: |
  With $\Phi$ as the standard normal distribution function, each element $x$ becomes

  $$y = x \, \Phi(x) = \frac{x}{2} \left(1 + \operatorname{erf}\frac{x}{\sqrt{2}}\right)$$

  The cheaper form that `approximate` can select is

  $$y = \frac{x}{2} \left(1 + \tanh\left(\sqrt{2/\pi} \, (x + 0.044715 \, x^3)\right)\right)$$

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    differentiable: true
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    differentiable: true
    description: The values $y$, in the shape of `X`.

attributes:
  approximate:
    type: string
    default: none
    description: Which of the two formulas is computed.
    values:
      none: The exact one, with the error function.
      tanh: The one with a hyperbolic tangent, which is off by less than 0.001.

function:
  body: |
    if approximate == "tanh":
        cubic = Add(X, Mul(like(0.044715, X), Mul(X, Mul(X, X))))
        gate = Tanh(Mul(like(0.7978845608028654, X), cubic))
    else:
        gate = Erf(Div(X, like(1.4142135623730951, X)))
    Y = Mul(Mul(like(0.5, X), X), Add(like(1.0, X), gate))

examples:
  - title: The exact form
    inputs:
      X: {type: float, data: [-1, 0, 1]}
    outputs:
      Y: {type: float, data: [-0.1587, 0, 0.8413]}
  - title: The tanh form
    attributes: {approximate: tanh}
    inputs:
      X: {type: float, data: [-1, 0, 1]}
    outputs:
      Y: {type: float, data: [-0.1588, 0, 0.8412]}

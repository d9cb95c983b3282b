category: normalization
summary: Damps each element by the energy of the neighbouring channels at its position.
known_as: {pytorch: [local_response_norm], tensorflow: [local_response_normalization]}
description: |
  This is local response normalization. With $n$ as `size`, the neighbours of channel $c$ run from
  $c - \lfloor (n - 1) / 2 \rfloor$ to $c + \lceil (n - 1) / 2 \rceil$, as far as those channels exist. An
  element becomes

  $$y_c = x_c \left(k + \frac{\alpha}{n} \sum_{i \text{ near } c} x_i^2\right)^{-\beta}$$

  The divisor $n$ stays the same at the first and last channels.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (_, _, *_)
    description: A batch, with the channels on axis 1.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

attributes:
  alpha:
    type: float
    default: 0.0001
    description: The weight $\alpha$ of the energy.
  beta:
    type: float
    default: 0.75
    description: The exponent $\beta$.
  bias:
    type: float
    default: 1.0
    description: The offset $k$.
  size:
    type: int
    required: true
    min: 1
    description: The number $n$ of channels in a neighbourhood, the channel itself included.

draw:
  size:
    among: (1, 2, 3, 3, 4, 5)

examples:
  - title: Three channels of one pixel
    attributes: {size: 3, alpha: 3.0, beta: 1.0}
    inputs:
      X: {type: float, data: [[[[1]], [[2]], [[3]]]]}
    outputs:
      Y: {type: float, data: [[[[0.1667]], [[0.1333]], [[0.2143]]]]}

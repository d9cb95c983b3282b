use: global_pooling
summary: Takes the p-norm of each channel.
description: |
  The elements $x_i$ of one channel of one item give

  $$y = \left(\sum_i |x_i|^p\right)^{1/p}$$

inputs:
  - name: X
    differentiable: null

outputs:
  - name: Y
    differentiable: null

attributes:
  p:
    type: float
    default: 2.0
    description: The exponent $p$.

instead:
  - when: known(X.rank) and X.rank > 2
    opset: 13
    body: |
      powers = Pow(Abs(X), like(p, X))
      Y = Pow(ReduceSum(powers, const(range(2, X.rank))), like(1 / p, X))

draw:
  p:
    among: (1, 2, 3)

examples:
  - title: The Euclidean length of a channel
    inputs:
      X: {type: float, data: [[[[1, 2], [2, 4]]]]}
    outputs:
      Y: {type: float, data: [[[[5]]]]}

use:
  - optimizer:
      memories: "2"
summary: Takes one step of Adam, which follows running means of the gradient and of its square.
known_as: {pytorch: [Adam], tensorflow: [Adam]}
description: |
  For each tensor $x$, with its gradient $g$ and its running means $v$ and $h$, element by element:

  $$
  \begin{aligned} u &= g + \lambda x \\ v' &= \alpha v + (1 - \alpha) \, u \\ h' &= \beta h + (1 - \beta)
  \, u^2 \\ x' &= (1 - \mu) \left(x - r \, \frac{v'}{\sqrt{h'} + \epsilon}\right) \end{aligned}
  $$

  The rate is $r = R \sqrt{1 - \beta^T} / (1 - \alpha^T)$, which makes up for means that start at zero. At
  $T = 0$ it is just $R$.

types:
  T1: [double, float]
  T2: [int64]
  T3: [double, float]

inputs:
  - name: R
    type: T1
    description: The learning rate, as a scalar.
  - name: T
    type: T2
    description: The number of the step, as a scalar.
  - name: inputs
    type: T3
    variadic: true
    homogeneous: false
    description: >-
      All the tensors $x$, then all the gradients $g$, then all the means $v$, then all the means $h$.

outputs:
  - name: outputs
    type: T3
    variadic: true
    homogeneous: false
    dtype: source[index].dtype
    shape: source[index].shape
    description: All the new tensors $x'$, then all the $v'$, then all the $h'$.

attributes:
  alpha:
    type: float
    default: 0.9
    description: The share $\alpha$ of the mean gradient that survives a step.
  beta:
    type: float
    default: 0.999
    description: The share $\beta$ of the mean square that survives a step.
  epsilon:
    type: float
    default: 1.0e-6
    description: The number $\epsilon$, which keeps the divisor away from zero.
  norm_coefficient:
    type: float
    default: 0.0
    description: The weight $\lambda$ of a penalty on the squares of $x$.
  norm_coefficient_post:
    type: float
    default: 0.0
    description: The share $\mu$ by which the tensor shrinks after the step.

instead:
  - when: all(each.dtype == inputs[0].dtype for each in inputs)
    body: |
      new_x, new_v, new_h = (), (), ()
      for x, g, v, h in zip(*chunks(inputs, tensors)):
          one, count = like(1, x), like(T, x)
          mean_share, square_share = (Sub(one, Pow(like(kept, x), count)) for kept in (alpha, beta))
          rate = Mul(like(R, x), Where(Less(count, one), one, Div(Sqrt(square_share), mean_share)))
          u = Add(g, Mul(like(norm_coefficient, x), x))
          mean = Add(Mul(like(alpha, x), v), Mul(like(1 - alpha, x), u))
          square = Add(Mul(like(beta, x), h), Mul(like(1 - beta, x), Mul(u, u)))
          moved = Sub(x, Mul(rate, Div(mean, Add(Sqrt(square), like(epsilon, x)))))
          new_x = (*new_x, Mul(like(1 - norm_coefficient_post, x), moved))
          new_v, new_h = (*new_v, mean), (*new_h, square)
      outputs = (*new_x, *new_v, *new_h)

draw:
  alpha:
    among: (0.25, 0.5, 0.75)
  beta:
    among: (0.25, 0.5, 0.75)

examples:
  - title: The first step
    attributes: {alpha: 0.5, beta: 0.75}
    inputs:
      R: {type: float, data: 0.5}
      T: {type: int64, data: 1}
      inputs:
        - {type: float, data: [1, 1]}
        - {type: float, data: [2, -4]}
        - {type: float, data: [0, 0]}
        - {type: float, data: [0, 0]}
    outputs:
      outputs: [{type: float, data: [0.5, 1.5]}, {type: float, data: [1, -2]}, {type: float, data: [1, 4]}]

use:
  - optimizer:
      memories: "1"
summary: Takes one step of Adagrad, which slows each element by the sum of its squared gradients.
known_as: {pytorch: [Adagrad], tensorflow: [Adagrad]}
description: |
  For each tensor $x$, with its gradient $g$ and its sum of squares $h$, element by element:

  $$
  \begin{aligned} u &= g + \lambda x \\ h' &= h + u^2 \\ x' &= x - \frac{R}{1 + T d} \cdot
  \frac{u}{\sqrt{h'} + \epsilon} \end{aligned}
  $$

types:
  T1: [double, float]
  T2: [int64]
  T3: [double, float]

inputs:
  - name: R
    type: T1
    description: The learning rate before any decay, as a scalar.
  - name: T
    type: T2
    description: The number of steps taken so far, as a scalar.
  - name: inputs
    type: T3
    variadic: true
    homogeneous: false
    description: All the tensors $x$, then all the gradients $g$, then all the sums $h$.

outputs:
  - name: outputs
    type: T3
    variadic: true
    homogeneous: false
    dtype: source[index].dtype
    shape: source[index].shape
    description: All the new tensors $x'$, then all the new sums $h'$.

attributes:
  decay_factor:
    type: float
    default: 0.0
    description: How fast the learning rate falls, $d$.
  epsilon:
    type: float
    default: 1.0e-6
    description: The number $\epsilon$, which keeps the divisor away from zero.
  norm_coefficient:
    type: float
    default: 0.0
    description: The weight $\lambda$ of a penalty on the squares of $x$.

instead:
  - when: all(each.dtype == inputs[0].dtype for each in inputs)
    body: |
      new_x, new_h = (), ()
      for x, g, h in zip(*chunks(inputs, tensors)):
          rate = Div(like(R, x), Add(like(1, x), Mul(like(T, x), like(decay_factor, x))))
          u = Add(g, Mul(like(norm_coefficient, x), x))
          squares = Add(h, Mul(u, u))
          step = Div(u, Add(Sqrt(squares), like(epsilon, x)))
          new_x, new_h = (*new_x, Sub(x, Mul(rate, step))), (*new_h, squares)
      outputs = (*new_x, *new_h)

examples:
  - title: The first step
    inputs:
      R: {type: float, data: 0.5}
      T: {type: int64, data: 0}
      inputs: [{type: float, data: [1, 1]}, {type: float, data: [2, -4]}, {type: float, data: [0, 0]}]
    outputs:
      outputs: [{type: float, data: [0.5, 1.5]}, {type: float, data: [4, 16]}]
  - title: The rate is one number
    inputs:
      R: {type: float, shape: [3]}
      T: {type: int64, shape: []}
      inputs: [{type: float, shape: [3]}, {type: float, shape: [3]}, {type: float, shape: [3]}]
    breaks: scalars
  - title: A tensor lacks its sum
    inputs:
      R: {type: float, shape: []}
      T: {type: int64, shape: []}
      inputs: [{type: float, shape: [3]}, {type: float, shape: [3]}]
    breaks: whole-sets

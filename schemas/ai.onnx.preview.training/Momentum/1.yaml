use:
  - optimizer:
      memories: "1"
summary: Takes one step of gradient descent with momentum.
known_as: {pytorch: [SGD], tensorflow: [SGD]}
description: |
  For each tensor $x$, with its gradient $g$ and its velocity $v$, element by element:

  $$\begin{aligned} u &= g + \lambda x \\ v' &= \alpha v + \beta u \end{aligned}$$

  At $T = 0$, $\beta$ counts as 1. `mode` then gives the new tensor.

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
    description: The number of steps taken so far, as a scalar.
  - name: inputs
    type: T3
    variadic: true
    homogeneous: false
    description: All the tensors $x$, then all the gradients $g$, then all the velocities $v$.

outputs:
  - name: outputs
    type: T3
    variadic: true
    homogeneous: false
    dtype: source[index].dtype
    shape: source[index].shape
    description: All the new tensors $x'$, then all the new velocities $v'$.

attributes:
  alpha:
    type: float
    required: true
    description: The share $\alpha$ of the velocity that survives a step.
  beta:
    type: float
    required: true
    description: The weight $\beta$ of the new gradient.
  mode:
    type: string
    required: true
    description: The direction of the step.
    values:
      standard: $x' = x - R \, v'$.
      nesterov: $x' = x - R \, (u + \alpha v')$, which looks one step ahead.
  norm_coefficient:
    type: float
    required: true
    description: The weight $\lambda$ of a penalty on the squares of $x$.

instead:
  - when: all(each.dtype == inputs[0].dtype for each in inputs)
    body: |
      new_x, new_v = (), ()
      for x, g, v in zip(*chunks(inputs, tensors)):
          u = Add(g, Mul(like(norm_coefficient, x), x))
          weight = Where(Less(like(T, x), like(1, x)), like(1, x), like(beta, x))
          velocity = Add(Mul(like(alpha, x), v), Mul(weight, u))
          step = velocity if mode == "standard" else Add(u, Mul(like(alpha, x), velocity))
          new_x, new_v = (*new_x, Sub(x, Mul(like(R, x), step))), (*new_v, velocity)
      outputs = (*new_x, *new_v)

draw:
  alpha:
    among: (0.25, 0.5, 0.75)
  beta:
    among: (0.25, 0.5, 0.75)

examples:
  - title: Coasting without a gradient
    attributes: {alpha: 0.5, beta: 1.0, mode: standard, norm_coefficient: 0.0}
    inputs:
      R: {type: float, data: 1}
      T: {type: int64, data: 5}
      inputs: [{type: float, data: [10]}, {type: float, data: [0]}, {type: float, data: [4]}]
    outputs:
      outputs: [{type: float, data: [8]}, {type: float, data: [2]}]

use:
  - cumulative
  - migrate_cumulative: {multiplies: true}
summary: Gives the running product along one axis.
known_as: {pytorch: [cumprod], numpy: [cumprod], tensorflow: [cumprod]}
description: |
  Along `axis`, the elements $x_0, x_1, \dots$ become

  $$y_i = \prod_{j \le i} x_j$$

  With `exclusive` the bound is $j < i$, so the first product is 1. With `reverse` the products run from
  the other end.

types:
  T: [wide_integers, floats, bfloat16]
  T2: [int32, int64]

inputs:
  - name: x
    type: T
    shape: (_, *_)
    differentiable: true
    description: The factors.
  - name: axis
    type: T2
    differentiable: false
    description: The axis to run along, as a scalar. A negative one counts from the end.

outputs:
  - name: y
    type: T
    shape: having_axes(x.shape, (axis.item,))
    value: (prod(prefix) for prefix in prefixes)
    differentiable: true
    description: The products, in the shape of `x`.

attributes:
  exclusive:
    type: int
    default: 0
    flag: true
    description: If 1, each product leaves out the element at its own position.
  reverse:
    type: int
    default: 0
    flag: true
    description: If 1, the products start at the last position.

casting: {role: computes}

instead:
  # For an axis that is fed: the products along every axis, of which it picks one.
  - when: not known(at) and known(x.rank)
    body: |
      y = Self(x, const(0))
      for along in range(1, x.rank):
          is_named = Or(Equal(axis, like(along, axis)), Equal(axis, like(along - x.rank, axis)))
          y = Where(is_named, Self(x, const(along)), y)

draw:
  x:
    among: (-2, -1, -0.5, 0.5, 1, 2, 3)
    that: x.shape[at] <= 9

examples:
  add:
    - title: Factorials
      inputs:
        x: {type: int64, data: [1, 2, 3, 4]}
        axis: {type: int64, data: 0}
      outputs:
        y: {type: int64, data: [1, 2, 6, 24]}
    - title: The strides of a shape
      attributes: {exclusive: 1, reverse: 1}
      inputs:
        x: {type: int64, data: [2, 3, 4]}
        axis: {type: int64, data: 0}
      outputs:
        y: {type: int64, data: [12, 4, 1]}

use:
  - matmul:
      left: a.shape
      right: b.shape
summary: Multiplies quantized matrices, and quantizes the product.
description: |
  Each tensor $q$ stands for the real values $s \, (q - z)$, with its scale $s$ and zero point $z$. The
  real factors are multiplied as by MatMul:

  $$
  y = \operatorname{saturate}\left(\operatorname{round}\frac{s_a (a - z_a) \; s_b (b - z_b)}{s_y} +
  z_y\right)
  $$

  Ties round to even, and the result is clamped to the range of its type. Integer sums can overflow only
  at 32 bits.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int8, uint8]

inputs:
  - name: a
    type: T1
    differentiable: false
    description: The left factor.
  - name: a_scale
    type: float
    differentiable: false
    description: >-
      The scale $s_a$: one number, or one for each row.
  - name: a_zero_point
    type: T1
    differentiable: false
    description: The zero point $z_a$, in the shape of its scale.
  - name: b
    type: T2
    differentiable: false
    description: The right factor.
  - name: b_scale
    type: float
    differentiable: false
    description: >-
      The scale $s_b$: one number, or one for each column.
  - name: b_zero_point
    type: T2
    differentiable: false
    description: The zero point $z_b$, in the shape of its scale.
  - name: y_scale
    type: float
    differentiable: false
    description: The scale $s_y$ of the result.
  - name: y_zero_point
    type: T3
    differentiable: false
    description: The zero point $z_y$, which also sets the type of the result.

outputs:
  - name: y
    type: T3
    shape: product
    differentiable: false
    description: The quantized product, in the shape that MatMul gives.

require:
  row-parameters:
    that: >-
      all(p.shape == left[-2:-1] or broadcasts_to(p.shape, (*left[:-1], 1))
      for p in (a_scale, a_zero_point))
    message: >-
      a_scale {a_scale.shape} and a_zero_point {a_zero_point.shape} must be one number or one for each row
      of {left}.
  column-parameters:
    that: all(broadcasts_to(p.shape, (*right[:-2], 1, right[-1])) for p in (b_scale, b_zero_point))
    message: >-
      b_scale {b_scale.shape} and b_zero_point {b_zero_point.shape} must be one number or one for each
      column of {right}.
  paired-parameters:
    that: >-
      a_scale.size == a_zero_point.size and b_scale.size == b_zero_point.size
      and y_scale.size == y_zero_point.size
    message: Each scale needs as many elements as its zero point.

casting: {role: none}

draw:
  a_scale:
    shapes: ((), (1,))
    among: (0.125, 0.25, 0.5)
  a_zero_point:
    shapes: (a_scale.shape,)
  b_scale:
    shapes: ((), (1,), b.shape[1:] if b.rank == 2 else ())
    among: (0.125, 0.25, 0.5)
  b_zero_point:
    shapes: (b_scale.shape,)
  y_scale:
    shapes: ((), (1,))
    among: (0.25, 0.5, 1, 2)
  y_zero_point:
    shapes: (y_scale.shape,)

rulings:
  reference-scalar:
    wrong: [reference]
    when: product == () and a_scale.rank + b_scale.rank + y_scale.rank > 0
    reason: It stretches a scalar result to the shape of a scale.

examples:
  - title: A row times a column
    inputs:
      a: {type: uint8, data: [[12, 14]]}
      a_scale: {type: float, data: 0.5}
      a_zero_point: {type: uint8, data: 10}
      b: {type: uint8, data: [[3], [4]]}
      b_scale: {type: float, data: 1}
      b_zero_point: {type: uint8, data: 0}
      y_scale: {type: float, data: 0.25}
      y_zero_point: {type: uint8, data: 100}
    outputs:
      y: {type: uint8, data: [[144]]}
  - title: A scalar is no matrix
    inputs:
      a: {type: uint8, shape: []}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      b: {type: uint8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      b_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: no-scalars
  - title: The inner dims differ
    inputs:
      a: {type: uint8, shape: [2, 5]}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      b: {type: uint8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      b_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: inner-dims
  - title: The left scales follow the rows
    inputs:
      a: {type: uint8, shape: [2, 3]}
      a_scale: {type: float, shape: [3]}
      a_zero_point: {type: uint8, shape: [3]}
      b: {type: uint8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      b_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: row-parameters
  - title: The right scales follow the columns
    inputs:
      a: {type: uint8, shape: [2, 3]}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      b: {type: uint8, shape: [3, 4]}
      b_scale: {type: float, shape: [3]}
      b_zero_point: {type: uint8, shape: [3]}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: column-parameters
  - title: Each scale has its zero point
    inputs:
      a: {type: uint8, shape: [2, 3]}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      b: {type: uint8, shape: [3, 4]}
      b_scale: {type: float, shape: [4]}
      b_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: paired-parameters

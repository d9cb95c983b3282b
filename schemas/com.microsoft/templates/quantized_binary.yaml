# Arithmetic on two quantized tensors.
use:
  - quantized_per_tensor:
      parameters: (A_scale, A_zero_point, B_scale, B_zero_point, C_scale, C_zero_point)
category: arithmetic

types:
  T: [int8, uint8]

inputs:
  - name: A
    type: T
    description: The first operand $a$.
  - name: A_scale
    type: float
    description: The scale $s_a$, as one number.
  - name: A_zero_point
    type: T
    optional: true
    description: The zero point $z_a$, as one number. Without it, 0.
  - name: B
    type: T
    description: The second operand $b$.
  - name: B_scale
    type: float
    description: The scale $s_b$, as one number.
  - name: B_zero_point
    type: T
    optional: true
    description: The zero point $z_b$, as one number. Without it, 0.
  - name: C_scale
    type: float
    description: The scale $s_c$ of the result, as one number.
  - name: C_zero_point
    type: T
    optional: true
    description: The zero point $z_c$ of the result, as one number. Without it, 0.

outputs:
  - name: C
    type: T
    shape: broadcast(A.shape, B.shape)
    description: The result $c$, in the shape to which both operands stretch.

draw:
  A_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  A_zero_point:
    shapes: ((),)
  B_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  B_zero_point:
    shapes: ((),)
  C_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  C_zero_point:
    shapes: ((),)

examples:
  - title: The operands do not stretch to one shape
    inputs:
      A: {type: uint8, shape: [N, 3]}
      A_scale: {type: float, shape: []}
      B: {type: uint8, shape: [4]}
      B_scale: {type: float, shape: []}
      C_scale: {type: float, shape: []}
    breaks: not-broadcastable
  - title: A scale cannot vary
    inputs:
      A: {type: uint8, shape: [N, 3]}
      A_scale: {type: float, shape: [3]}
      B: {type: uint8, shape: [3]}
      B_scale: {type: float, shape: []}
      C_scale: {type: float, shape: []}
    breaks: per-tensor

use:
  - quantized_per_tensor:
      parameters: (A_zero_point, B_zero_point)
category: arithmetic
summary: Multiplies 8-bit integers, less their zero points, element by element into 32 bits.
description: |
  The operands stretch to one shape, as for Mul. Each element of the result is

  $$c = (a - z_a) (b - z_b)$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [int8, uint8]
  T1: [int32]

inputs:
  - name: A
    type: T
    description: The first factor $a$.
  - name: A_zero_point
    type: T
    optional: true
    description: The zero point $z_a$, as one number. Without it, 0.
  - name: B
    type: T
    description: The second factor $b$.
  - name: B_zero_point
    type: T
    optional: true
    description: The zero point $z_b$, as one number. Without it, 0.

outputs:
  - name: C
    type: T1
    shape: broadcast(A.shape, B.shape)
    description: The products $c$.

draw:
  A_zero_point:
    shapes: ((),)
  B_zero_point:
    shapes: ((),)

examples:
  - title: A column times a row
    inputs:
      A: {type: uint8, shape: [N, 1]}
      B: {type: uint8, shape: [4]}
    outputs:
      C: {type: int32, shape: [N, 4]}
  - title: A zero point cannot vary
    inputs:
      A: {type: uint8, shape: [N, 4]}
      A_zero_point: {type: uint8, shape: [4]}
      B: {type: uint8, shape: [4]}
    breaks: per-tensor

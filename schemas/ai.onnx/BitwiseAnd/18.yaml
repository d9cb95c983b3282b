use:
  - migrate_bitwise:
      by_ones: (0, 0, 1)
category: logic
summary: Keeps the bits that two integer tensors both have set.
known_as: {pytorch: [bitwise_and], numpy: [bitwise_and], tensorflow: [bitwise_and]}
description: |
  The elements of `A` and `B` at one position give an integer in which a bit is set if both have it
  set. Signed integers are read in two's complement, and the sign bit is treated like any other.

types:
  T: [integers]

inputs:
  - name: A
    type: T
    differentiable: false
    description: The first bit patterns.
  - name: B
    type: T
    differentiable: false
    description: The second bit patterns.

outputs:
  - name: C
    type: T
    shape: broadcast(A.shape, B.shape)
    differentiable: false
    description: The combined patterns, in the shape to which `A` and `B` broadcast as in NumPy.

casting: {role: computes}

examples:
  - title: Binary 1100 and 1010 is 1000
    inputs:
      A: {type: uint8, data: [12]}
      B: {type: uint8, data: [10]}
    outputs:
      C: {type: uint8, data: [8]}

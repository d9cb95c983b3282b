extends: 11
changes: >-
  Accepts signed integers, and defines the result for a distance that is negative or not below the width
  of the type.
description: |
  The bits of each element $x$ of `X` move by $y$ places, where $y$ is the element at the same
  position of `Y`. Signed integers are in two's complement, and bits that leave the type are lost.

  - A left shift fills the gap with zeros. It may change the sign.
  - A right shift gives $\lfloor x / 2^y \rfloor$: the gap is filled with ones if $x$ is negative, and
    with zeros if not.

  A distance that is negative, or at least the width of the type, moves every bit out and leaves only
  the filling. That is $-1$ for a negative $x$ shifted right, and otherwise 0.

types:
  T:
    add: [signed]

examples:
  add:
    - title: A right shift keeps the sign
      attributes: {direction: RIGHT}
      inputs:
        X: {type: int8, data: [-7, -7, 7]}
        Y: {type: int8, data: [1, 8, -1]}
      outputs:
        Z: {type: int8, data: [-4, -1, 0]}

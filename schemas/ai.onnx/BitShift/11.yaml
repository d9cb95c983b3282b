category: logic
summary: Moves the bits of each integer to the left or to the right.
known_as:
  pytorch: [bitwise_left_shift, bitwise_right_shift]
  numpy: [left_shift, right_shift]
  tensorflow: [left_shift, right_shift]
description: |
  The bits of each element $x$ of `X` move by $y$ places, where $y$ is the element at the same
  position of `Y`. Bits that leave the type are lost, and zeros fill the gap. For a type of $n$ bits
  that is

  $$z_\text{left} = x \cdot 2^y \bmod 2^n \qquad z_\text{right} = \lfloor x / 2^y \rfloor$$

  This version does not settle the result for $y \ge n$, and runtimes differ there.

types:
  T: [unsigned]

inputs:
  - name: X
    type: T
    differentiable: false
    description: The integers $x$ whose bits move.
  - name: Y
    type: T
    differentiable: false
    description: The distances $y$, in bits.

outputs:
  - name: Z
    type: T
    shape: broadcast(X.shape, Y.shape)
    value: (x * factor if direction == "LEFT" else x // factor for x, factor in scaled)
    differentiable: false
    description: The shifted integers, in the shape to which `X` and `Y` broadcast as in NumPy.

attributes:
  direction:
    type: string
    required: true
    description: Which way the bits move.
    values:
      LEFT: Toward the most significant bit.
      RIGHT: Toward the least significant bit.

let:
  scaled: ((x, 2 ** y if y < bits(X.dtype) else unknown) for x, y in paired(X, Y))

instead:
  # A float holds such an integer times any power of 2.
  - when: bits(X.dtype) <= 16
    opset: 13
    body: |
      width, distance = bits(X.dtype), Cast(Y, to=FLOAT)
      distance = Where(Less(distance, const(0.0)), const(width, FLOAT), Min(distance, const(width, FLOAT)))
      powers = const((2 ** n if direction == "LEFT" else 1 / 2 ** n for n in range(width + 1)), FLOAT)
      moved = Floor(Mul(Cast(X, to=FLOAT), Gather(powers, Cast(distance, to=INT32))))
      if direction == "LEFT":
          laps = Mul(moved, const(1 / 2 ** width))
          rest = Sub(laps, Floor(laps))
          if X.dtype in (INT8, INT16):
              rest = Sub(rest, Floor(Add(rest, rest)))
          moved = Mul(rest, const(2 ** width, FLOAT))
      Z = like(moved, X)

draw:
  Y: {min: 0, max: 3}

examples:
  - title: Doubling by a left shift
    attributes: {direction: LEFT}
    inputs:
      X: {type: uint8, data: [3, 3, 129]}
      Y: {type: uint8, data: [1, 4, 1]}
    outputs:
      Z: {type: uint8, data: [6, 48, 2]}
  - title: Halving by a right shift
    attributes: {direction: RIGHT}
    inputs:
      X: {type: uint8, data: [20, 7, 1]}
      Y: {type: uint8, data: 1}
    outputs:
      Z: {type: uint8, data: [10, 3, 0]}

extends: 11
changes:
  - Accepts signed integers.
  - note: Defines the result for a distance that is negative or not below the width of the type.
    needed_when: any(not 0 <= y < bits(X.dtype) for y in Y.extremes)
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

migrate:
  down_in_words: >-
    For signed integers, or a distance of the type's width or more, shift as uint64 in two steps, and cast the result
    back.
  down:
    - when: X.dtype in (INT8, INT16, INT32, INT64) or any(y >= bits(X.dtype) for y in Y.extremes)
      body: |
        # A distance that is out of range becomes two shifts, by 63 and by 1.
        distance = Cast(Y, to=FLOAT)
        is_outside = Or(Less(distance, const(0.0)), Greater(distance, const(63.0)))
        first = Cast(Where(is_outside, const(63.0), distance), to=UINT64)
        second = Cast(is_outside, to=UINT64)
        if direction == "LEFT" or X.dtype in (UINT8, UINT16, UINT32, UINT64):
            Z = like(Self(Self(Cast(X, to=UINT64), first), second), X)
        else:
            # The bits of a negative number are inverted before and after, so that ones fill the gap.
            x = Cast(X, to=INT64)
            negative = Cast(Less(x, const(0)), to=INT64)
            side = Sub(const(1), Add(negative, negative))
            moved = Self(Self(Cast(Mul(Add(x, negative), side), to=UINT64), first), second)
            Z = like(Sub(Mul(Cast(moved, to=INT64), side), negative), X)

examples:
  add:
    - title: A right shift keeps the sign
      attributes: {direction: RIGHT}
      inputs:
        X: {type: int8, data: [-7, -7, 7]}
        Y: {type: int8, data: [1, 8, -1]}
      outputs:
        Z: {type: int8, data: [-4, -1, 0]}

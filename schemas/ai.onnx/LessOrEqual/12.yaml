category: comparison
summary: Tests where one tensor is at most as large as another.
known_as: {pytorch: [le, less_equal], numpy: [less_equal], tensorflow: [less_equal]}
description: |
  An element of the result is true where the elements $a$ of `A` and $b$ of `B` at its position have
  $a \le b$. It is false where either is NaN. So it is not the negation of Greater.

types:
  T: [numbers]
  T1: [bool]

inputs:
  - name: A
    type: T
    differentiable: false
    description: The left sides $a$.
  - name: B
    type: T
    differentiable: false
    description: The right sides $b$.

outputs:
  - name: C
    type: T1
    shape: broadcast(A.shape, B.shape)
    value: (a <= b for a, b in paired(A, B))
    differentiable: false
    description: The verdicts, in the shape to which `A` and `B` broadcast as in NumPy.

function:
  body: |
    C = Or(Less(A, B), Equal(A, B))

casting: {role: compares}

examples:
  - title: Comparing with a scalar
    inputs:
      A: {type: float, data: [1, 2, 3, .nan]}
      B: {type: float, data: 2}
    outputs:
      C: {type: bool, data: [true, true, false, false]}

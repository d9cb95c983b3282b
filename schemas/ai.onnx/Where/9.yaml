category: logic
summary: Picks each element from one of two tensors, as a condition says.
known_as: {pytorch: [where, masked_fill], numpy: [where], tensorflow: [where]}
description: |
  The three inputs broadcast together as in NumPy. At each position, the result has the element of `X`
  if `condition` is true there, and that of `Y` if not. The element that is passed over has no effect,
  even if it is NaN.

  Both `X` and `Y` are computed in full. To run only one of two branches, see If.

types:
  B: [bool]
  T: [all_ir3]

inputs:
  - name: condition
    type: B
    differentiable: false
    description: Which input supplies each element.
  - name: X
    type: T
    differentiable: true
    description: The elements taken where `condition` is true.
  - name: Y
    type: T
    differentiable: true
    description: The elements taken where `condition` is false.

outputs:
  - name: output
    type: T
    shape: broadcast(condition.shape, X.shape, Y.shape)
    value: (x if holds else y for holds, x, y in paired(condition, X, Y))
    differentiable: true
    description: The chosen elements, in the shape to which all three inputs broadcast.

migrate:
  down_in_words: >-
    Choose between booleans with And and Or, and between integers by multiplying with the condition. For other types,
    join both choices, and pick from them with Gather.
  down:
    - when: surely(X.dtype == BOOL)
      body: output = Or(And(condition, X), And(Not(condition), Y))
    - when: surely(is_integer(X.dtype))
      body: |
        first = Mul(Cast(condition, to=INT64), Cast(X, to=INT64))
        output = like(Add(first, Mul(Cast(Not(condition), to=INT64), Cast(Y, to=INT64))), X)
    - when: not known((X.shape, Y.shape))
      impossible: Before opset 9 Gather stands in for Where, which needs the shapes of both choices.
    - opset: 9
      body: |
        # Arithmetic would let an infinity or NaN through, so the choice is between positions.
        spots = ()
        for each, offset in ((X, 0), (Y, X.size)):
            flat = const(offset)
            for a, d in enumerate(each.shape):
                stride = prod(each.shape[a + 1:])
                flat = Add(flat, const((i * stride for i in range(d)), INT64, (d, *repeat(1, each.rank - a - 1))))
            spots = (*spots, flat)
        both = Concat(Reshape(X, const((-1,))), Reshape(Y, const((-1,))), axis=0)
        output = Gather(both, Where(condition, *spots))

casting: {role: moves}

examples:
  - title: Picking from two vectors
    inputs:
      condition: {type: bool, data: [true, false, true]}
      X: {type: float, data: [1, 2, 3]}
      Y: {type: float, data: [10, 20, 30]}
    outputs:
      output: {type: float, data: [1, 20, 3]}
  - title: Masking a row with a scalar
    inputs:
      condition: {type: bool, data: [[true], [false]]}
      X: {type: int64, data: [[1, 2], [3, 4]]}
      Y: {type: int64, data: 0}
    outputs:
      output: {type: int64, data: [[1, 2], [0, 0]]}

category: shape
summary: Broadcasts a tensor against a shape, repeating its elements.
known_as:
  pytorch: [expand, expand_as, broadcast_to]
  numpy: [broadcast_to]
  tensorflow: [broadcast_to]
description: |
  The shape of `input` and the entries of `shape` are aligned at their ends, and the shorter is filled
  with 1s in front. In each pair the dims must be equal, or one must be 1, and the result takes the
  other. Along an axis where `input` has length 1, its elements are repeated.

  Broadcasting goes both ways, so the result can be larger than `shape`. A 1 there keeps the input's
  dim; -1 has no such meaning.

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    description: The tensor to repeat.
  - name: shape
    type: int64
    shape: (_,)
    description: The dims to broadcast against.

outputs:
  - name: output
    type: T
    shape: result
    value: stretched(input, result)
    spread: unordered(input)
    description: The input, stretched to the common shape.

let:
  result: broadcast(input.shape, shape.value)

require:
  no-negative-dim:
    that: all(d >= 0 for d in shape.value)
    message: The shape {shape.value} has a negative entry.
    hint: write 1 to keep a dim of the input.

migrate:
  down_in_words: Add the missing axes with Unsqueeze, and repeat each axis of length 1 with Tile.
  down:
    - body: |
        added = len(result) - input.rank
        aligned = Unsqueeze(input, axes=range(added)) if added else input
        wishes = Concat(const(repeat(1, len(result) - shape.size), INT64), shape, axis=0)
        stretches = Cast(Equal(Shape(aligned), const(1)), to=INT64)
        output = Tile(aligned, Add(Mul(stretches, Sub(wishes, const(1))), const(1))) if result else input

casting: {role: moves}

draw:
  shape:
    among: (1, 2, 2, 3, 4)
    that: shape.size <= 5
  input:
    shapes: >-
      (shape.value, shape.value[1:], (*shape.value[:-1], 1), (1, *shape.value[1:]), (2, *shape.value), (),
      (3 if d == 1 else 1 for d in shape.value))

examples:
  - title: A column becomes a matrix
    inputs:
      input: {type: float, data: [[1], [2]]}
      shape: {type: int64, data: [1, 3]}
    outputs:
      output: {type: float, data: [[1, 1, 1], [2, 2, 2]]}
  - title: A dim is not kept with -1
    inputs:
      input: {type: float, shape: [2, 1]}
      shape: {type: int64, data: [-1, 3]}
    breaks: no-negative-dim

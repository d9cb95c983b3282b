category: shape
summary: Puts a tensor's axes in another order.
known_as:
  pytorch: [permute, transpose, movedim]
  numpy: [transpose, permute_dims, swapaxes, moveaxis]
  tensorflow: [transpose]
description: |
  Axis $i$ of the result is axis `perm[i]` of `data`, and each element moves with its coordinates. So
  `perm = [2, 0, 1]` turns the shape $(a, b, c)$ into $(c, a, b)$. Without `perm` the axes are
  reversed, which for a matrix swaps rows and columns.

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    description: The tensor whose axes are reordered.

outputs:
  - name: transposed
    type: T
    shape: (data.shape[a] for a in order)
    value: transposed(data, order)
    spread: unordered(data)
    description: The same elements, along the reordered axes.

attributes:
  perm:
    type: ints
    computed_default: reversed(range(data.rank))
    description: For each axis of the result, the axis of `data` that it comes from. None is negative.

let:
  order: reversed(range(data.rank)) if perm is None else perm

require:
  permutation:
    that: perm is None or sorted(perm) == range(len(perm))
    message: The perm {perm} must name each axis from 0 to {len(perm) - 1} once.
  perm-length:
    that: perm is None or len(perm) == data.rank
    message: The perm {perm} has {len(perm)} entries, but the shape {data.shape} has {data.rank} axes.

casting: {role: moves}

draw:
  perm: {length: data.rank, order: distinct, min: 0, max: data.rank - 1}

examples:
  - title: Rows become columns
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
    outputs:
      transposed: {type: float, data: [[1, 4], [2, 5], [3, 6]]}
  - title: Moving the channels to the front
    attributes: {perm: [0, 3, 1, 2]}
    inputs:
      data: {type: float, shape: [N, H, W, 3]}
    outputs:
      transposed: {type: float, shape: [N, 3, H, W]}
  - title: An axis cannot be used twice
    attributes: {perm: [0, 0]}
    inputs:
      data: {type: float, shape: [2, 3]}
    breaks: permutation
  - title: No axis can be left out
    attributes: {perm: [1, 0]}
    inputs:
      data: {type: float, shape: [2, 3, 4]}
    breaks: perm-length

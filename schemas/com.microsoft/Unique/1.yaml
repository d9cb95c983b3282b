category: indexing
summary: Finds the distinct elements of a vector, in the order of their first appearance.
known_as: {tensorflow: [unique_with_counts]}
description: |
  The outputs are such that $x[i] = y[\text{idx}[i]]$. Unlike the standard's Unique, it never sorts, and does not
  tell where an element first appears.

types:
  T: [all_ir3]

inputs:
  - name: x
    type: T
    shape: (n,)
    description: The vector.

outputs:
  - name: y
    type: T
    shape: (found,)
    description: Each distinct element, once.
  - name: idx
    type: int64
    shape: (n,)
    description: For each element of `x`, its place in `y`.
  - name: counts
    type: int64
    shape: (found,)
    description: For each element of `y`, how often it occurs in `x`.

let:
  found: data_dim(unknown, min(n, 1), n)

draw:
  x:
    among: (-1, 0, 1, 2.5, 3)

examples:
  - title: Three distinct numbers
    inputs:
      x: {type: float, data: [7, 5, 7, 9, 7]}
    outputs:
      y: {type: float, data: [7, 5, 9]}
      idx: {type: int64, data: [0, 1, 0, 2, 0]}
      counts: {type: int64, data: [3, 1, 1]}

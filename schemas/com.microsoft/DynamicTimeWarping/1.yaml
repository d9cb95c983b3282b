category: signal
summary: Finds the cheapest path from one corner of a matrix of costs to the opposite one.
description: |
  A path starts at $(0, 0)$ and ends at $(M - 1, N - 1)$. Each move goes to the next row, to the next column,
  or to both. With the costs $x$, the cheapest path to a cell costs

  $$D_{ij} = x_{ij} + \min(D_{i-1, j-1}, \, D_{i-1, j}, \, D_{i, j-1})$$

  The path has at least $\max(M, N)$ cells, and fewer than $M + N$.

types:
  F: [float]
  I: [int32]

inputs:
  - name: input
    type: F
    shape: (*outer, _, _)
    description: The costs, of shape $(M, N)$ or $(1, M, N)$.

outputs:
  - name: output
    type: I
    shape: (2, data_dim(unknown, 0, unknown))
    description: The rows of the path's cells, and below them their columns.

require:
  one-matrix:
    that: outer in ((), (1,))
    message: The input has shape {input.shape}, which is not one matrix.

examples:
  - title: Following the zeros
    inputs:
      input: {type: float, data: [[0, 0, 5], [5, 5, 0]]}
    outputs:
      output: {type: int32, data: [[0, 0, 1], [0, 1, 2]]}
  - title: There is no batch
    inputs:
      input: {type: float, shape: [2, 4, 4]}
    breaks: one-matrix

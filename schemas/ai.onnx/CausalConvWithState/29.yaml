extends: 27
changes: Adds `dilation`.
description: |
  The state and the input are joined in time, into $P$. With a filter of $k$ taps that lie $d$ steps
  apart, the state holds $(k - 1) \, d$ steps, and

  $$
  \text{output}[n, c, t] = f\left(\text{bias}[c] + \sum_{j < k} \text{weight}[c, 0, j] \; P[n, c, t + j
  d]\right)
  $$

  So no output depends on a later step. The end of $P$ is the next state, and a sequence gives the same
  result whether it comes whole or in pieces.

attributes:
  dilation:
    type: int
    default: 1
    min: 1
    description: The distance $d$ between neighbouring taps.

let:
  gap: dilation

migrate:
  down: A node with a dilation becomes its body.

# Adds `layout` to an operator that uses `recurrent`.
parameters:
  hidden: The length of the hidden state.
  directions: The number of passes.

defines:
  state: The shape of a state.

inputs:
  - name: X
    shape: (batch, steps, features) if layout else (steps, batch, features)
    description: The sequences, with the features on the last axis.
  - name: initial_h
    shape: (batch, directions, width) if layout else (directions, batch, width)

outputs:
  - name: Y
    shape: (batch, steps, directions, hidden) if layout else (steps, directions, batch, hidden)

attributes:
  layout:
    type: int
    default: 0
    description: Where the batch stands among the axes.
    values:
      0: >-
        `X` is (step, item, feature), `Y` is (step, direction, item, hidden), and a state is (direction,
        item, hidden).
      1: >-
        `X` is (item, step, feature), `Y` is (item, step, direction, hidden), and a state is (item,
        direction, hidden).

let:
  state: (batch, directions, hidden) if layout else (directions, batch, hidden)

extends: 6
changes:
  - note: >-
      `slope` broadcasts to `X` as in NumPy, so a vector follows the last axis and not the channels.
    alters_result_when: slope.size != 1 and slope.rank != X.rank and not (X.rank == 2 and slope.rank == 1)

inputs:
  - name: slope
    description: The slopes $s$, in any shape that stretches to that of `X`.

require:
  slope-shape:
    that: broadcasts_to(slope.shape, X.shape)
    message: The slopes have shape {slope.shape}, which does not stretch to X's shape {X.shape}.
    hint: give the slopes a dim of 1 for each axis after the channels.

migrate:
  up_in_words: A slope for each channel needs trailing axes of length 1, since it now lines up with the last axes.
  up:
    - when: surely(slope.rank == 1 and X.rank > 2) and slope.size != 1
      set:
        slope: Unsqueeze(slope, axes=range(1, X.rank - 1))
    - when: surely(slope.rank == X.rank - 1)
      unchanged: The slope starts at the channels either way.
  down_in_words: Flatten a slope for each channel to a vector.
  down:
    - when: surely(X.rank > 2 and slope.shape == (X.shape[1], *repeat(1, X.rank - 2))) and slope.size != 1
      set:
        slope: Reshape(slope, const((-1,)))

examples:
  add:
    - title: One slope for each row
      inputs:
        X: {type: float, data: [[-2, 3], [-4, 1]]}
        slope: {type: float, data: [[0.5], [0.1]]}
      outputs:
        Y: {type: float, data: [[-1, 3], [-0.4, 1]]}
    - title: Slopes line up with the last axis
      inputs:
        X: {type: float, shape: [N, 8, 5, 5]}
        slope: {type: float, shape: [8]}
      breaks: slope-shape

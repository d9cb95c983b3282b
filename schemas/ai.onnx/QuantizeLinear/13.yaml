extends: 10
use: granularity_per_axis
changes: Adds `axis`, for one scale at each of its positions.

inputs:
  - name: y_scale
    description: >-
      The scale $s$: one number, or a vector along `axis`.

examples:
  add:
    - title: One scale for each row
      attributes: {axis: 0}
      inputs:
        x: {type: float, data: [[1, 2], [10, 20]]}
        y_scale: {type: float, data: [0.5, 5]}
        y_zero_point: {type: int8, data: [0, 0]}
      outputs:
        y: {type: int8, data: [[2, 4], [2, 4]]}

extends: 7
changes: >-
  `scales` is an input instead of an attribute.

inputs:
  - name: scales
    type: float
    shape: (_,)
    description: The factor for each axis, at least 1.

attributes:
  scales: null

let:
  factors: scales.value

require:
  factors-enlarge:
    that: all(f >= 1 for f in factors)
    message: Upsample cannot shrink, but the scales are {factors}.
    hint: use Resize.

examples:
  - title: Each pixel becomes a block
    inputs:
      X: {type: float, data: [[[[1, 2]]]]}
      scales: {type: float, data: [1, 1, 2, 2]}
    outputs:
      Y: {type: float, data: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}
  - title: Each axis has a factor
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      scales: {type: float, data: [2, 2]}
    breaks: factor-count
  - title: A factor is below 1
    inputs:
      X: {type: float, shape: [8]}
      scales: {type: float, data: [0.5]}
    breaks: factors-enlarge

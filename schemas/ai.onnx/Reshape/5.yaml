extends: 1
use: migrate_consumed_inputs
changes: The attribute `shape` becomes an input, `consumed_inputs` is gone, and integers, booleans, strings and complex numbers are accepted.

types:
  T: [all_ir3]

inputs:
  - name: shape
    type: int64
    shape: (_,)
    description: The dims of the result, with `0` and `-1` as described above.

attributes:
  consumed_inputs: null
  shape: null

let:
  entries: shape.value

examples:
  - title: Regrouping six elements
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      shape: {type: int64, data: [3, -1]}
    outputs:
      reshaped: {type: float, data: [[1, 2], [3, 4], [5, 6]]}
  - title: Flattening all but a symbolic batch
    inputs:
      data: {type: float, shape: [N, 3, 4]}
      shape: {type: int64, data: [0, -1]}
    outputs:
      reshaped: {type: float, shape: [N, 12]}
  - title: Six elements do not make rows of four
    inputs:
      data: {type: float, shape: [2, 3]}
      shape: {type: int64, data: [-1, 4]}
    breaks: same-size
  - title: Only -1 is special
    inputs:
      data: {type: float, shape: [2, 3]}
      shape: {type: int64, data: [-2, 3]}
    breaks: entry-range
  - title: Two dims cannot both be inferred
    inputs:
      data: {type: float, shape: [2, 3]}
      shape: {type: int64, data: [-1, -1]}
    breaks: one-inferred-dim
  - title: There is no second dim to copy
    inputs:
      data: {type: float, shape: [6]}
      shape: {type: int64, data: [6, 0]}
    breaks: copied-dim-exists

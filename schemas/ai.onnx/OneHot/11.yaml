extends: 9
changes:
  - note: A negative index counts from the end, instead of marking nothing.
    alters_result_when: any(i < 0 for i in indices.value)
description: |
  The result has the axes of `indices`, and a new one of length `depth`. Along the new axis, the position
  that equals the index holds the "on" value, and all others the "off" value. A negative index counts from
  the end, and one outside -`depth` to `depth` - 1 marks nothing.

  Fractional indices and depths are cut to integers first.

inputs:
  - name: indices
    differentiable: false
  - name: depth
    differentiable: false
  - name: values
    differentiable: false

outputs:
  - name: output
    differentiable: false

examples:
  add:
    - title: A negative index
      inputs:
        indices: {type: int64, data: [-1]}
        depth: {type: int64, data: 3}
        values: {type: float, data: [0, 1]}
      outputs:
        output: {type: float, data: [[0, 0, 1]]}

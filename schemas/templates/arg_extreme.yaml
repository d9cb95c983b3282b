# ArgMax and ArgMin.
defines:
  at: The attribute `axis`, counted from the front.

category: reduction

types:
  T: [numbers]

inputs:
  - name: data
    type: T
    description: The values $x$, of rank 1 or more.

outputs:
  - name: reduced
    type: int64
    shape: replace(data.shape, (at,), (1,)) if keepdims == 1 else others
    description: One index $y$ for each position on the other axes.

attributes:
  axis:
    type: int
    default: 0
    description: The axis that is searched.
  keepdims:
    type: int
    default: 1
    flag: true
    description: >-
      If 1, the searched axis stays in the result, with a dim of 1. If 0, it vanishes. Runtimes differ on
      other values.

let:
  at: normalize_axis(axis, data.rank)
  others: (*data.shape[:at], *data.shape[at + 1:])

require:
  empty-axis:
    that: data.shape[at] > 0 or 0 in others
    message: Axis {axis} of the shape {data.shape} is empty, so there is no position to give.

examples:
  - title: An empty row has no position
    attributes: {axis: 1}
    inputs:
      data: {type: float, shape: [2, 0]}
    breaks: empty-axis

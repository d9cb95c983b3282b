category: indexing
summary: Joins tensors end to end along one axis.
known_as: {pytorch: [cat, concat, concatenate], numpy: [concatenate, concat], tensorflow: [concat]}
description: |
  The inputs have one rank, and equal dims on every axis but `axis`. Along `axis` they follow each
  other in the order given, so the result's dim there is the sum of theirs. An input that is empty
  along `axis` adds nothing.

types:
  T: [floats]

inputs:
  - name: inputs
    type: T
    variadic: true
    description: The pieces, first to last.

outputs:
  - name: concat_result
    type: T
    shape: (sum(dims) if i == at else same(*dims) for i, dims in enumerate(dims_by_axis))
    value: joined(inputs, at)
    spread: spread_of_join(inputs, at)
    description: The pieces as one tensor.

attributes:
  axis:
    type: int
    computed_default: 1
    description: The axis that grows. Without it, axis 1 does.

let:
  shapes: (x.shape for x in inputs)
  dims_by_axis: zip(*shapes)
  rank: len(dims_by_axis)
  at: normalize_axis(default(axis, 1), rank)

require:
  same-rank:
    that: all(len(shape) == rank for shape in shapes)
    message: The inputs must have one rank, but their shapes are {shapes}.
  same-dims:
    that: all(d == dims[0] for i, dims in enumerate(dims_by_axis) if i != at for d in dims[1:])
    message: The shapes {shapes} may differ only on axis {at}.

casting: {role: moves}

examples:
  - title: Adding a column
    attributes: {axis: 1}
    inputs:
      inputs:
        - {type: float, data: [[1, 2], [3, 4]]}
        - {type: float, data: [[5], [6]]}
    outputs:
      concat_result: {type: float, data: [[1, 2, 5], [3, 4, 6]]}
  - title: A vector does not join a matrix
    attributes: {axis: 0}
    inputs:
      inputs: [{type: float, shape: [2, 3]}, {type: float, shape: [3]}]
    breaks: same-rank
  - title: Rows of different lengths do not stack
    attributes: {axis: 0}
    inputs:
      inputs: [{type: float, shape: [2, 3]}, {type: float, shape: [2, 4]}]
    breaks: same-dims

extends: 2
changes:
  - The amounts and the constant are inputs instead of attributes.
  - Accepts all integer types.

types:
  T:
    add: [integers]

inputs:
  - name: pads
    type: int64
    shape: (_,)
    description: The amounts, two for each axis.
  - name: constant_value
    type: T
    optional: true
    description: The one element that the mode `constant` fills in. Without it, zero.

attributes:
  pads: null
  value: null

let:
  amounts: pads.value

require:
  one-constant:
    that: constant_value is None or mode != "constant" or constant_value.size <= 1
    message: constant_value must be one element, but has the shape {constant_value.shape}.

examples:
  - title: A column of nines on the left
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      pads: {type: int64, data: [0, 1, 0, 0]}
      constant_value: {type: float, data: 9}
    outputs:
      output: {type: float, data: [[9, 1, 2], [9, 3, 4]]}
  - title: Mirroring both ends
    attributes: {mode: reflect}
    inputs:
      data: {type: float, data: [1, 2, 3]}
      pads: {type: int64, data: [2, 2]}
    outputs:
      output: {type: float, data: [3, 2, 1, 2, 3, 2, 1]}
  - title: Each axis has two amounts
    inputs:
      data: {type: float, shape: [2, 3]}
      pads: {type: int64, data: [1, 1]}
    breaks: two-amounts-each
  - title: An empty axis has no edge
    attributes: {mode: edge}
    inputs:
      data: {type: float, shape: [0]}
      pads: {type: int64, data: [1, 1]}
    breaks: something-to-copy
  - title: The constant is one element
    inputs:
      data: {type: float, shape: [2]}
      pads: {type: int64, data: [1, 1]}
      constant_value: {type: float, shape: [2]}
    breaks: one-constant

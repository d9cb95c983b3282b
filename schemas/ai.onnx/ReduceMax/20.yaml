extends: 18
changes: Accepts bool, where false is less than true.

types:
  T:
    add: [bool]

examples:
  add:
    - title: Whether any of a row is true
      attributes: {keepdims: 0}
      inputs:
        data: {type: bool, data: [[true, false], [false, false]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: bool, data: [true, false]}

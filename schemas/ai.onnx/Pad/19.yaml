extends: 18
changes: Adds the mode `wrap`.

attributes:
  mode:
    values:
      wrap: >-
        The data continues from its other end: `1 2 3` extends to `2 3 1 2 3 1 2`.

examples:
  add:
    - title: Wrapping around
      attributes: {mode: wrap}
      inputs:
        data: {type: float, data: [1, 2, 3]}
        pads: {type: int64, data: [2, 1]}
      outputs:
        output: {type: float, data: [2, 3, 1, 2, 3, 1]}
    - title: Trimming comes first
      attributes: {mode: wrap}
      inputs:
        data: {type: float, data: [1, 2, 3, 4]}
        pads: {type: int64, data: [-1, 2]}
      outputs:
        output: {type: float, data: [2, 3, 4, 2, 3]}

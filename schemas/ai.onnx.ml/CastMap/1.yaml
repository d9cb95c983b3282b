category: classical ml
summary: Lays the values of a map out as a row, in the order of their keys.
description: |
  The keys are integers, and the values are converted to the type that `cast_to` names. The result is a
  table of one row.

types:
  T1: ["map(int64, float)", "map(int64, string)"]
  T2: [float, int64, string]

inputs:
  - name: X
    type: T1
    description: The map.

outputs:
  - name: Y
    type: T2
    dtype: FLOAT if cast_to == "TO_FLOAT" else INT64 if cast_to == "TO_INT64" else STRING
    shape: (1, max_map if map_form == "SPARSE" else unknown)
    description: The values, in one row.

attributes:
  cast_to:
    type: string
    default: TO_FLOAT
    description: The element type of the result.
    values:
      TO_FLOAT: float.
      TO_STRING: string.
      TO_INT64: int64.
  map_form:
    type: string
    default: DENSE
    description: Where each value goes.
    values:
      DENSE: Right after the one with the next smaller key.
      SPARSE: >-
        To the position that its key names. Positions without a key hold zero. As a string, onnxruntime
        writes it `0.f`.
  max_map:
    type: int
    default: 1
    description: The length of the row in the form `SPARSE`. Every key is below it.

draw:
  X: {min: 0, max: 3}
  max_map: {min: 1, max: 6}

examples:
  - title: Keys as positions
    attributes: {map_form: SPARSE, max_map: 4}
    inputs:
      X: {type: "map(int64, float)", data: {3: 7.0, 1: 5.0}}
    outputs:
      Y: {type: float, data: [[0, 5, 0, 7]]}

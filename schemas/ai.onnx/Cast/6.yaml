extends: 1
changes: The attribute `to` holds the number of an element type instead of its name.

attributes:
  to:
    type: int
    element_type: true
    description: The result's element type.

migrate:
  up_in_words: Give `to` as the number of the type.
  up:
    - set:
        to: element_type(to)
  down_in_words: Give `to` as the name of the type.
  down:
    - set:
        to: >-
          ("FLOAT", "UINT8", "INT8", "UINT16", "INT16", "INT32", "INT64", "STRING", "BOOL", "FLOAT16", "DOUBLE",
          "UINT32", "UINT64")[to - 1]

examples:
  - title: Fractions are dropped
    attributes: {to: 6}
    inputs:
      input: {type: float, data: [1.75, -1.75, 3]}
    outputs:
      output: {type: int32, data: [1, -1, 3]}
  - title: Only zero is false
    attributes: {to: 9}
    inputs:
      input: {type: int64, data: [0, 1, -2]}
    outputs:
      output: {type: bool, data: [false, true, true]}

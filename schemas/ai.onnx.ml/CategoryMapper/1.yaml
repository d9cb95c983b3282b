category: other
summary: TODO
description: TODO

types:
  T1: [int64, string]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T2
    description: TODO

attributes:
  cats_int64s:
    type: ints
    description: TODO
  cats_strings:
    type: strings
    description: TODO
  default_int64:
    type: int
    default: -1
    description: TODO
  default_string:
    type: string
    default: _Unused
    description: TODO

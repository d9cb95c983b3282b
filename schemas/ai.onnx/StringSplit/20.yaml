category: text
summary: Cuts each string into pieces at a delimiter.
description: |
  Each string is cut from left to right, and two delimiters in a row enclose an empty piece. Without a
  delimiter, any run of white space cuts, and white space at either end is dropped. An empty string then has
  no pieces. With a delimiter, runtimes differ on whether it has none or one.

  The pieces lie along a new last axis, as long as the longest list. Shorter lists are filled with empty
  strings.

types:
  T1: [string]
  T2: [string]
  T3: [int64]

inputs:
  - name: X
    type: T1
    differentiable: false
    description: The strings, of any shape.

outputs:
  - name: Y
    type: T2
    shape: (*X.shape, data_dim(unknown, 0, unknown))
    differentiable: false
    description: The pieces of each string.
  - name: Z
    type: T3
    shape: X.shape
    differentiable: false
    description: The number of pieces of each string.

attributes:
  delimiter:
    type: string
    computed_default: '""'
    description: The text at which to cut. An empty one stands for white space.
  maxsplit:
    type: int
    description: >-
      The most cuts in one string, whose rest is then its last piece. Without it, there is no limit.

draw:
  X:
    among: ("a b c", "a,b,,c", " a  b ", "cat", "a, b")
  delimiter:
    among: (",", " ", ", ", "")
  maxsplit: {min: 1, max: 3}

rulings:
  reference-trailing-space:
    wrong: [reference]
    when: maxsplit is not None and default(delimiter, "") == ""
    reason: It keeps the white space at the end of what is left after the last split.

examples:
  - title: Paths of different depth
    attributes: {delimiter: /}
    inputs:
      X: {type: string, data: [a/b/c, d]}
    outputs:
      Y: {type: string, data: [[a, b, c], [d, "", ""]]}
      Z: {type: int64, data: [3, 1]}

category: classical ml
summary: Translates between labels and their positions in a list.
description: |
  A string becomes its position in the list, and an integer becomes the string at that position. So the
  type of the input sets the direction. An element without a partner gives the default of the result's
  type.

types:
  T1: [int64, string]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: The elements to translate, of any shape.

outputs:
  - name: Y
    type: T2
    dtype: INT64 if X.dtype == STRING else STRING
    shape: X.shape
    description: Their partners, in the shape of `X`.

attributes:
  classes_strings:
    type: strings
    description: The labels.
  default_int64:
    type: int
    default: -1
    description: The integer for an element that is not found.
  default_string:
    type: string
    default: _Unused
    description: The string for an element that is not found.

draw:
  X:
    among: (0, 1, 1.5, 2, 3, "a", "b", "cat")
  classes_strings:
    order: distinct
    among: ("a", "b", "cat", "dog")
  default_string:
    among: ("", "other")

examples:
  - title: Labels to positions
    attributes: {classes_strings: [red, blue]}
    inputs:
      X: {type: string, data: [blue, green]}
    outputs:
      Y: {type: int64, data: [1, -1]}

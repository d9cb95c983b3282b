category: classical ml
summary: Translates between strings and integers by a table of pairs.
description: |
  The two lists pair up by position. Strings are translated to their integers, and integers to their
  strings, so the type of the input sets the direction. An element that is not in the table gives the
  default of the result's type.

types:
  T1: [int64, string]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: The strings or integers, of any shape.

outputs:
  - name: Y
    type: T2
    dtype: INT64 if X.dtype == STRING else STRING
    shape: X.shape
    description: Their partners, in the shape of `X`.

attributes:
  cats_int64s:
    type: ints
    description: The integer of each pair.
  cats_strings:
    type: strings
    description: The string of each pair.
  default_int64:
    type: int
    default: -1
    description: The result for a string that is not in the table.
  default_string:
    type: string
    default: _Unused
    description: The result for an integer that is not in the table.

require:
  whole-pairs:
    that: len(default(cats_int64s, ())) == len(default(cats_strings, ()))
    message: cats_int64s and cats_strings must have one length.
  has-categories:
    that: cats_int64s is not None or cats_strings is not None
    message: The node sets neither cats_int64s nor cats_strings.

draw:
  cats_int64s: {order: distinct, min: 0, max: 8}
  cats_strings:
    order: distinct
    length: len(cats_int64s)
    among: ("a", "b", "cat", "dog")
  default_string:
    among: ("", "other")

examples:
  - title: Colours to codes
    attributes: {cats_strings: [red, blue], cats_int64s: [10, 20]}
    inputs:
      X: {type: string, data: [blue, green]}
    outputs:
      Y: {type: int64, data: [20, -1]}
  - title: A string has no integer
    attributes: {cats_strings: [red, blue], cats_int64s: [10]}
    inputs:
      X: {type: string, shape: [N]}
    breaks: whole-pairs
  - title: There are no categories
    inputs:
      X: {type: int64, shape: [2]}
    breaks: has-categories

category: classical ml
summary: Turns each element into a vector that marks its category.
description: |
  The result has a new last axis, with one position for each category. It holds 1 at the element's own,
  and 0 elsewhere. Numbers are cut to integers before they are looked up.

types:
  T: [double, float, int32, int64, string]

inputs:
  - name: X
    type: T
    description: The elements, of any shape.

outputs:
  - name: Y
    type: float
    shape: (*X.shape, len(default(cats_strings, cats_int64s)))
    description: The marks, as floats.

attributes:
  cats_int64s:
    type: ints
    description: The categories, for numeric input.
  cats_strings:
    type: strings
    description: The categories, for string input.
  zeros:
    type: int
    default: 1
    flag: true
    description: >-
      What an element of no category gives: all zeros, or at 0 a failure.

require:
  one-category-list:
    that: (cats_strings is None) != (cats_int64s is None)
    message: Exactly one of cats_int64s and cats_strings must be set.

draw:
  cats_int64s: {order: distinct, min: 0, max: 4}
  cats_strings:
    order: distinct
    among: ("a", "b", "cat", "dog")
  X:
    among: (*default(cats_strings, cats_int64s), *((7, "other") if zeros else ()))
    that: (X.dtype == STRING) == (cats_strings is not None)

examples:
  - title: A known and an unknown colour
    attributes: {cats_strings: [red, green, blue]}
    inputs:
      X: {type: string, data: [blue, pink]}
    outputs:
      Y: {type: float, data: [[0, 0, 1], [0, 0, 0]]}
  - title: There must be categories
    inputs:
      X: {type: int64, shape: [N]}
    breaks: one-category-list

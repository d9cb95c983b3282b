category: text
summary: Tells which strings match a regular expression from start to end.
known_as: {tensorflow: [regex_full_match]}
description: |
  The pattern is in the syntax of RE2, which has no back-references and no look-around. It must cover the
  whole string, so to search within one for `p`, write `(?s:.*)(?:p)(?s:.*)`. A plain `.` matches no line
  break.

types:
  T1: [string]
  T2: [bool]

inputs:
  - name: X
    type: T1
    differentiable: false
    description: The strings, of any shape.

outputs:
  - name: Y
    type: T2
    shape: X.shape
    differentiable: false
    description: The answers, in the shape of `X`.

attributes:
  pattern:
    type: string
    description: The regular expression.

draw:
  pattern:
    among: ("a", "[a-z]+", "(c|C)at", ".*o.*", "")
    that: pattern is not None

examples:
  - title: Digits only
    attributes: {pattern: "[0-9]+"}
    inputs:
      X: {type: string, data: ["2024", v2]}
    outputs:
      Y: {type: bool, data: [true, false]}
  - title: Searching across lines
    attributes: {pattern: "(?s:.*)(?:cat|dog)(?s:.*)"}
    inputs:
      X: {type: string, data: ["one\ncat here", no pets]}
    outputs:
      Y: {type: bool, data: [true, false]}

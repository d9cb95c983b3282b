category: text
summary: Cuts each string into tokens.
description: |
  The tokens are either what lies between the matches of `separators`, or the matches of `tokenexp`. Both are
  regular expressions in the syntax of RE2. A single empty separator, or a `tokenexp` of `.`, makes each
  character a token.

  The tokens of a string lie on a new last axis, which is as long as the most that any string has. An input
  without strings gets no new axis: its last dim becomes 0.

types:
  T: [string]

inputs:
  - name: X
    type: T
    shape: (*outer, _)
    description: >-
      The strings, in UTF-8: a vector or a matrix.

outputs:
  - name: Y
    type: T
    shape: (*X.shape, data_dim(unknown, 0, unknown)) if X.size > 0 else (*outer, 0)
    description: The tokens of each string, filled up with `pad_value`.

attributes:
  mark:
    type: int
    required: true
    flag: true
    description: >-
      If not 0, the tokens of a string stand between two more: the characters 0x02 and 0x03.
  mincharnum:
    type: int
    required: true
    min: 1
    description: The least number of characters in a token. Shorter ones are dropped.
  pad_value:
    type: string
    required: true
    description: What fills the places after a string's last token.
  separators:
    type: strings
    description: The patterns at which a string is cut. With it, `tokenexp` is ignored.
  tokenexp:
    type: string
    description: The pattern of a token.

require:
  vector-or-matrix:
    that: X.rank <= 2
    message: X has shape {X.shape}, but must be a vector or a matrix.
  has-pattern:
    that: separators is not None or tokenexp is not None
    message: The node sets neither separators nor tokenexp.

draw:
  X:
    among: ("a b c", "a,b", "cat", " two  words ")
  pad_value:
    among: ("", "#")
  separators:
    among: (" ", ",")
  tokenexp:
    among: ("[a-z]+", ".")
  mincharnum: {max: 2}

examples:
  - title: Cutting at spaces
    attributes: {mark: 0, mincharnum: 1, pad_value: "#", separators: [" "]}
    inputs:
      X: {type: string, data: [one two, three]}
    outputs:
      Y: {type: string, data: [[one, two], [three, "#"]]}
  - title: Too many axes
    attributes: {mark: 0, mincharnum: 1, pad_value: "#", tokenexp: "[a-z]+"}
    inputs:
      X: {type: string, shape: [2, 2, 2]}
    breaks: vector-or-matrix
  - title: Nothing says what a token is
    attributes: {mark: 0, mincharnum: 1, pad_value: "#"}
    inputs:
      X: {type: string, shape: [N]}
    breaks: has-pattern

category: text
summary: Drops stop words from a list of words, and changes the case of the rest.
description: |
  Each string is one word. Those that are stop words are removed first, and the others keep their order.
  If none is left, the result holds one empty string.

inputs:
  - name: X
    type: string
    shape: (*rows, words)
    description: >-
      The words, in UTF-8: a vector, or a table of one row.

outputs:
  - name: Y
    type: string
    shape: (*repeat(1, len(rows)), kept)
    description: The words that are left, with the rank of `X`.

attributes:
  case_change_action:
    type: string
    default: NONE
    description: What happens to the case.
    values:
      LOWER: All letters become small.
      UPPER: All letters become capitals.
      NONE: It stays.
  is_case_sensitive:
    type: int
    default: 0
    flag: true
    description: If 0, a stop word matches in any case.
  locale:
    type: string
    computed_default: '"en_US"'
    description: >-
      The locale whose rules of case apply, as the platform names it. Without it, American English.
  stopwords:
    type: strings
    computed_default: ()
    description: The words to remove.

let:
  kept: >-
    unknown if surely(words == 0) else data_dim(unknown, 0, max(words, 1)) if stopwords
    else words if granted(words >= 1) else unknown

require:
  one-row:
    that: rows in ((), (1,))
    message: X must be a vector or a table of one row, but has the shape {X.shape}.

draw:
  rows:
    among: ((), (1,))
  words: {min: 1}
  locale:
    among: ("C", "C.UTF-8")
  stopwords:
    among: ("a", "cat", "dog")
  X:
    among: ("a", "b", "cat", "Cat", "DOG", "Two words")

examples:
  - title: Dropping an article
    attributes: {stopwords: [the], is_case_sensitive: 1, case_change_action: UPPER, locale: C}
    inputs:
      X: {type: string, data: [the, quick, fox]}
    outputs:
      Y: {type: string, data: [QUICK, FOX]}
  - title: There is only one row
    inputs:
      X: {type: string, shape: [2, 5]}
    breaks: one-row

extends: 18
changes: Accepts bool, where false is less than true.

types:
  T:
    add: [bool]

inputs:
  - name: data
    description: The values $x$, of any rank. A scalar counts as one value, and false is less than true.

migrate:
  down_in_words: Cast booleans to uint8, and cast the result back.
  down:
    - when: data.dtype == BOOL
      body: reduced = Cast(Self(Cast(data, to=UINT8), axes), to=BOOL)

open:
  nothing: null

examples:
  add:
    - title: Whether any of a row is true
      attributes: {keepdims: 0}
      inputs:
        data: {type: bool, data: [[true, false], [false, false]]}
        axes: {type: int64, data: [1]}
      outputs:
        reduced: {type: bool, data: [true, false]}

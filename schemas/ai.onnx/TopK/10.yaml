extends: 1
changes: The number of elements is the input `K` instead of an attribute.

inputs:
  - name: K
    type: int64
    shape: (1,)
    description: The number $k$ of elements to find, as a vector of one element.

attributes:
  k: null

let:
  number: K.item

require:
  some-elements:
    that: number != 0
    message: The standard asks for at least one element, and some runtimes refuse 0.
    severity: warning

migrate:
  up_in_words: Give `k` as the input `K`, a vector of one entry.
  up:
    - set:
        K: const((k,))
        k: null
  down_in_words: Move the constant `K` to the attribute `k`.
  down:
    - when: not known(K.item)
      impossible: Before opset 10 the count of TopK is an attribute, but this one is not known before the model runs.
    - set: {k: K.item, K: null}

draw:
  k: null
  K:
    min: 1
    max: X.shape[at]

examples:
  - title: The two largest of each row
    inputs:
      X: {type: float, data: [[1, 9, 5], [7, 7, 2]]}
      K: {type: int64, data: [2]}
    outputs:
      Values: {type: float, data: [[9, 5], [7, 7]]}
      Indices: {type: int64, data: [[1, 2], [0, 1]]}
  - title: There are too few elements
    inputs:
      X: {type: float, shape: [N, 3]}
      K: {type: int64, data: [5]}
    breaks: enough-elements
  - title: No element is taken
    inputs:
      X: {type: float, shape: [3]}
      K: {type: int64, data: [0]}
    breaks: some-elements

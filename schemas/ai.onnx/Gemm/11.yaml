extends: 9
changes: Makes `C` optional.

inputs:
  - name: C
    optional: true
    description: The bias, of any shape that stretches to $(M, N)$. Without it, nothing is added.

migrate:
  down_in_words: If `C` is left out, give a 0 for it.
  down:
    - when: C is None
      set:
        C: like(0, A)
        beta: null

examples:
  add:
    - title: A transposed factor and no bias
      attributes: {transA: 1}
      inputs:
        A: {type: float, data: [[1, 2], [3, 4]]}
        B: {type: float, data: [[10], [1]]}
      outputs:
        Y: {type: float, data: [[13], [24]]}

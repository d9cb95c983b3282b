extends: 6
changes: The attribute `broadcast` is gone, and `C` always stretches to the product's shape.

inputs:
  - name: C
    description: The bias, of any shape that stretches to $(M, N)$.

outputs:
  - name: Y
    shape: product

attributes:
  broadcast: null

require:
  full-bias: null

migrate:
  up_in_words: Drop `broadcast`.
  up:
    - set: {broadcast: null}
  down_in_words: Set `broadcast` to 1 unless `C` has the shape of the product.
  down:
    - when: C.shape != product
      set: {broadcast: 1}

examples:
  remove:
    - A bias for each column needs broadcast

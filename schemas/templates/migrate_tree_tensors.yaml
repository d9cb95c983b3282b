# The tree ensembles, when their lists of floats may first be tensors.
needs: [forms]

migrate:
  down:
    - when: any(stored is not None for _, stored in forms)
      impossible: Before version 3 the numbers of a tree are lists of 32-bit floats, not tensors.

# The tree ensembles, when their lists of floats may first be tensors.
parameters:
  forms: Pairs of a list attribute and the tensor that may stand for it.

migrate:
  down_in_words: Keep the node, if it gives its numbers as lists.
  down:
    - when: any(stored is not None for _, stored in forms)
      impossible: Before version 3 the numbers of a tree are lists of 32-bit floats, not tensors.

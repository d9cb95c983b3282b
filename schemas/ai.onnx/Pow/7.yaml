extends: 1
use: elementwise_numpy_broadcast
changes: Both inputs broadcast as in NumPy, so `broadcast` and `axis` are gone.

outputs:
  - name: Z
    description: The powers, in the shape to which `X` and `Y` broadcast as in NumPy.

migrate:
  up_in_words: >-
    Drop `broadcast` and `axis`. If `axis` placed `Y` elsewhere than on the last axes, first give `Y` trailing axes of
    length 1.
  up:
    - when: broadcast and not surely(axis is None or start == trailing or right.size == 1)
      set:
        Y: Unsqueeze(Y, axes=range(Y.rank, X.rank - start))
        axis: null
        broadcast: null
    - set: {axis: null, broadcast: null}
  down_in_words: Set `broadcast` to 1 if the shapes differ.
  down:
    - when: surely(X.shape == Y.shape)
      unchanged: Nothing stretches.
    - when: surely(Y.rank <= X.rank and (Y.size == 1 or Y.shape == X.shape[X.rank - Y.rank:]))
      set: {broadcast: 1}
    - impossible: Before opset 7 only the second operand stretches, and only over whole axes of the first.

examples:
  add:
    - title: A column against a row
      inputs:
        X: {type: float, data: [[2], [3]]}
        Y: {type: float, data: [0, 1, 2]}
      outputs:
        Z: {type: float, data: [[1, 2, 4], [1, 3, 9]]}

# For the version of a binary operator that drops `broadcast` and `axis`.
needs: [A, B, axis, broadcast, right, start, trailing]

migrate:
  up:
    - when: broadcast and not surely(axis is None or start == trailing or right.size == 1)
      set:
        B: Unsqueeze(B, axes=range(B.rank, A.rank - start))
        axis: null
        broadcast: null
    - set: {axis: null, broadcast: null}
  down:
    - when: surely(A.shape == B.shape)
      unchanged: Nothing stretches.
    - when: surely(B.rank <= A.rank and (B.size == 1 or B.shape == A.shape[A.rank - B.rank:]))
      set: {broadcast: 1}
    - impossible: Before opset 7 only the second operand stretches, and only over whole axes of the first.

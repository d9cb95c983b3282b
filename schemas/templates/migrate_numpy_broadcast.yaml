# For the version of a binary operator that drops `broadcast` and `axis`.
parameters:
  A: The first input.
  B: The second input.
  broadcast: The attribute that let the second stretch.
  axis: The attribute that said where its dims begin, or None.
  right: The second operand, as `elementwise_legacy_broadcast` defines it and the next two.
  trailing: How many more axes the first has than the second.
  start: The axis of the first at which the dims of the second begin.

migrate:
  up_in_words: >-
    Drop `broadcast` and `axis`. If `axis` placed `B` elsewhere than on the last axes, first give `B` trailing axes of
    length 1.
  up:
    - when: broadcast and not surely(axis is None or start == trailing or right.size == 1)
      set:
        B: Unsqueeze(B, axes=range(B.rank, A.rank - start))
        axis: null
        broadcast: null
    - set: {axis: null, broadcast: null}
  down_in_words: Set `broadcast` to 1 if the shapes differ.
  down:
    - when: surely(A.shape == B.shape)
      unchanged: Nothing stretches.
    - when: surely(B.rank <= A.rank and (B.size == 1 or B.shape == A.shape[A.rank - B.rank:]))
      set: {broadcast: 1}
    - impossible: Before opset 7 only the second operand stretches, and only over whole axes of the first.

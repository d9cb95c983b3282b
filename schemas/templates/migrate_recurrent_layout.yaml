# RNN and GRU, when they gain `layout`.
parameters:
  X: The input that holds the sequences.
  W: The weights on the input.
  R: The weights on the hidden state.
  B: The biases, or None.
  sequence_lens: The length of each item, or None.
  initial_h: The first hidden state, or None.
  layout: The attribute that puts the batch first.

migrate:
  down_in_words: >-
    If `layout` is 1, drop it, and transpose the batch to the second axis before the node and back after it.
  down:
    - when: layout
      body: |
        x, h = (None if each is None else Transpose(each, perm=(1, 0, 2)) for each in (X, initial_h))
        history, last = Self(x, W, R, B, sequence_lens, h)
        Y = Transpose(history, perm=(2, 0, 1, 3))
        Y_h = Transpose(last, perm=(1, 0, 2))

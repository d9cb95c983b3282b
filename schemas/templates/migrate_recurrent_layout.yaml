# RNN and GRU, when they gain `layout`.
needs: [B, R, W, X, initial_h, layout, sequence_lens]

migrate:
  down:
    - when: layout
      body: |
        x, h = (None if each is None else Transpose(each, perm=(1, 0, 2)) for each in (X, initial_h))
        history, last = Self(x, W, R, B, sequence_lens, h)
        Y = Transpose(history, perm=(2, 0, 1, 3))
        Y_h = Transpose(last, perm=(1, 0, 2))

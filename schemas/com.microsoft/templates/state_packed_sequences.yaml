# Sequences of different lengths, end to end on one axis. The operator binds `tokens` and `offsets`.
needs: [offsets, tokens]

let:
  batch: offsets - 1

require:
  sequence-count:
    that: 1 <= batch and batch <= tokens
    message: >-
      {offsets} offsets cannot cut {tokens} tokens into one or more sequences that each have a token.

# Sequences of different lengths, end to end on one axis.
parameters:
  tokens: The length of that axis.
  offsets: The number of offsets that cut it.

defines:
  batch: The number of sequences.

let:
  batch: offsets - 1

require:
  sequence-count:
    that: 1 <= batch and batch <= tokens
    message: >-
      {offsets} offsets cannot cut {tokens} tokens into one or more sequences that each have a token.

draw:
  cumulative_sequence_length: {is: (i * tokens // batch for i in range(batch + 1))}

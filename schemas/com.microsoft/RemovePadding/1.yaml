category: attention
summary: Gathers the real tokens of a padded batch into one list.
description: |
  Item $i$ has $n_i$ real tokens, and padding after them. Its token $j$ becomes row $j + \sum_{k < i} n_k$ of
  the result. `PackedAttention` works on such a list, and `RestorePadding` undoes it.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  M: [int32]

inputs:
  - name: input
    type: T
    shape: (batch, steps, features)
    description: The tokens, by item, step and feature.
  - name: sequence_token_count
    type: M
    shape: (batch,)
    description: The numbers $n_i$.

outputs:
  - name: output
    type: T
    shape: (sum(sequence_token_count.value), features)
    description: A row for each real token.
  - name: token_offset
    type: M
    shape: (batch, steps)
    description: >-
      Read as one list: the places of the real tokens, and then those of the padding. A place counts the steps
      of all items.
  - name: cumulated_seq_len
    type: M
    shape: (batch + 1,)
    description: The row at which each item starts, and last the number of rows.
  - name: max_seq_len
    type: M
    shape: (1,)
    description: The greatest $n_i$.

draw:
  sequence_token_count: {min: 0, max: steps}

examples:
  - title: Seven real tokens of twelve
    inputs:
      input: {type: float, shape: [3, 4, 64]}
      sequence_token_count: {type: int32, data: [1, 2, 4]}
    outputs:
      output: {type: float, shape: [7, 64]}
      token_offset: {type: int32, shape: [3, 4]}
      cumulated_seq_len: {type: int32, shape: [4]}
      max_seq_len: {type: int32, shape: [1]}

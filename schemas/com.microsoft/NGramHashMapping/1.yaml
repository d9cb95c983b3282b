use: state_ngram_hashes
category: text
summary: Hashes the n-grams that end at each token, for look-up in an embedding table.
description: |
  For each length $n$ from 2 to $N$, token $t$ gets `n_head_per_ngram` hashes. With $\oplus$ as the bitwise
  exclusive or, each is

  $$o + \left(m_0 x_t \oplus m_1 x_{t-1} \oplus \dots \oplus m_{n-1} x_{t-n+1}\right) \bmod p$$

  The remainder is never negative. A filler stands in for tokens before the start of the sequence or of the
  segment.

types:
  M: [int32, int64]

inputs:
  - name: input_ids
    type: M
    shape: (batch, steps)
    description: The tokens $x$, by batch and step.
  - name: multipliers
  - name: vocab_sizes
  - name: past_ids
  - name: head_offsets
  - name: eos_token_id
  - name: segment_ids
    type: int32
    optional: true
    shape: (batch, steps)
    description: A label for each token. A segment starts wherever it changes within this call.

outputs:
  - name: hash_ids
    type: M
    shape: (batch, steps, hashes)
    description: The hashes by batch and step, those of the shortest n-grams first.
  - name: present_ids

examples:
  - title: Two hashes of each pair
    attributes: {max_ngram_size: 2, n_head_per_ngram: 2, pad_id: 0}
    inputs:
      input_ids: {type: int64, data: [[5, 6]]}
      multipliers: {type: int64, data: [1, 3]}
      vocab_sizes: {type: int64, data: [7, 4]}
    outputs:
      hash_ids: {type: int64, data: [[[5, 1], [2, 1]]]}
      present_ids: {type: int64, data: [[6]]}
  - title: A multiplier too few
    attributes: {max_ngram_size: 2, n_head_per_ngram: 2, pad_id: 0}
    inputs:
      input_ids: {type: int64, data: [[5, 6]]}
      multipliers: {type: int64, data: [1]}
      vocab_sizes: {type: int64, data: [7, 4]}
    breaks: factor-count

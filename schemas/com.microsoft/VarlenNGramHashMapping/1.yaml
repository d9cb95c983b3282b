use:
  - state_ngram_hashes
  - state_packed_sequences: {tokens: tokens, offsets: offsets}
  - state_capture
category: text
summary: Hashes the n-grams that end at each token, for sequences that lie end to end.
description: |
  For each length $n$ from 2 to $N$, token $t$ gets `n_head_per_ngram` hashes. With $\oplus$ as the bitwise
  exclusive or, each is

  $$o + \left(m_0 x_t \oplus m_1 x_{t-1} \oplus \dots \oplus m_{n-1} x_{t-n+1}\right) \bmod p$$

  An n-gram never reaches into the neighbouring sequence. It reads `past_ids` instead, and a filler stands
  in for tokens before the start of the text or of the segment.

types:
  M: [int32, int64]
  S: [int32]

inputs:
  - name: input_ids
    type: M
    shape: (tokens,)
    description: The tokens $x$ of all sequences.
  - name: multipliers
  - name: vocab_sizes
  - name: cumulative_sequence_length
    type: S
    shape: (offsets,)
    description: Where each sequence starts, and then the number of tokens. No sequence is empty.
  - name: past_ids
  - name: head_offsets
  - name: eos_token_id
  - name: segment_ids
    type: int32
    optional: true
    shape: (tokens,)
    description: A label for each token. A segment starts wherever it changes.
  - name: past_segment_ids
    type: S
    optional: true
    shape: (batch, history)
    description: The labels of `past_ids`.
  - name: capture_count
    type: S
    optional: true
    shape: (batch,)
    description: After how many tokens of each sequence to record, as far as it has them and there is room.

outputs:
  - name: hash_ids
    type: M
    shape: (tokens, hashes)
    description: The hashes of each token, those of the shortest n-grams first.
  - name: present_ids
  - name: present_segment_ids
    type: S
    optional: true
    shape: (batch, history)
    description: The labels of `present_ids`.
  - name: state_update
    type: M
    optional: true
    shape: (batch, state_update_capacity, history)
    description: What `present_ids` would be after each recorded token. Unused room holds `pad_id`.

require:
  segment-labels:
    that: segment_ids is not None or (past_segment_ids is None and not wanted(present_segment_ids))
    message: past_segment_ids and present_segment_ids need segment_ids.

examples:
  - title: The second sequence starts afresh
    attributes: {max_ngram_size: 2, n_head_per_ngram: 1, pad_id: 0}
    inputs:
      input_ids: {type: int64, data: [5, 6, 4]}
      multipliers: {type: int64, data: [1, 3]}
      vocab_sizes: {type: int64, data: [7]}
      cumulative_sequence_length: {type: int32, data: [0, 2, 3]}
    outputs:
      hash_ids: {type: int64, data: [[5], [2], [4]]}
      present_ids: {type: int64, data: [[6], [4]]}
  - title: Past labels without present ones
    attributes: {max_ngram_size: 2, n_head_per_ngram: 1, pad_id: 0}
    inputs:
      input_ids: {type: int64, data: [5, 6, 4]}
      multipliers: {type: int64, data: [1, 3]}
      vocab_sizes: {type: int64, data: [7]}
      cumulative_sequence_length: {type: int32, data: [0, 2, 3]}
      past_segment_ids: {type: int32, data: [[0], [0]]}
    breaks: segment-labels

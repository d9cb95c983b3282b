category: text
summary: Rules out the tokens that would repeat a run of tokens.
description: |
  With $n$ as `ngram_size`, the score of a token becomes $-\infty$ if the last $n - 1$ tokens of the sequence,
  followed by it, already occur in the sequence. All other scores stay as they are.

types:
  Tid: [int64]
  T: [float]

inputs:
  - name: input_ids
    type: Tid
    shape: (batch, _)
    description: The tokens of each sequence so far.
  - name: scores
    type: T
    shape: (batch, vocabulary)
    description: For each sequence, the score of each token as the next one.

outputs:
  - name: scores_out
    type: T
    shape: (batch, vocabulary)
    description: The scores that are left.

attributes:
  ngram_size:
    type: int
    required: true
    min: 1
    description: The length $n$ of a run that must not occur twice.

draw:
  input_ids: {min: 0, max: vocabulary - 1}

examples:
  - title: The pair 1 2 has occurred
    attributes: {ngram_size: 2}
    inputs:
      input_ids: {type: int64, data: [[1, 2, 1]]}
      scores: {type: float, data: [[5, 6, 7]]}
    outputs:
      scores_out: {type: float, data: [[5, 6, -.inf]]}

# Hashes of the last few tokens.
parameters:
  batch: The number of sequences.

defines:
  history: The number of earlier tokens that are kept.
  hashes: The number of hashes for each token.

inputs:
  - name: multipliers
    type: M
    shape: (factors,)
    description: The factors $m$, from the present token backward. Any beyond the longest n-gram are not used.
  - name: vocab_sizes
    type: M
    shape: (hashes,)
    description: The positive modulus $p$ of each hash.
  - name: past_ids
    type: M
    optional: true
    shape: (batch, history)
    description: The tokens before this call for each sequence, the latest last. Without it, the filler.
  - name: head_offsets
    type: M
    optional: true
    shape: (hashes,)
    description: The offset $o$ of each hash, with which all can index one table. Without it, 0.
  - name: eos_token_id
    type: M
    optional: true
    shape: ()
    description: The token that ends a text. If given, it is the filler.

outputs:
  - name: present_ids
    type: M
    optional: true
    shape: (batch, history)
    description: The last tokens of each sequence, its past included, for the next call.

attributes:
  max_ngram_size:
    type: int
    required: true
    min: 2
    description: The length $N$ of the longest n-gram.
  n_head_per_ngram:
    type: int
    required: true
    min: 1
    description: The number of hashes for each length of n-gram.
  pad_id:
    type: int
    required: true
    description: The filler of a node without `eos_token_id`.
  reset_on_eos:
    type: int
    default: 0
    flag: true
    description: Unless 0, an n-gram sees the filler in place of all that precedes an earlier `eos_token_id`.

let:
  history: max_ngram_size - 1
  hashes: history * n_head_per_ngram

require:
  factor-count:
    that: factors >= max_ngram_size
    message: N-grams of up to {max_ngram_size} tokens need as many multipliers, but there are {factors}.

draw:
  max_ngram_size: {max: 4}
  factors: {min: max_ngram_size}
  input_ids: {min: 0}
  past_ids: {min: 0}
  multipliers: {min: 1}
  vocab_sizes: {min: 2}
  head_offsets: {min: 0}

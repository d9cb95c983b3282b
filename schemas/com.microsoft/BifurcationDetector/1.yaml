category: text
summary: Accepts predicted tokens for as long as they copy a source, and finds where the copy can go on.
description: |
  This is one step of a decoder that guesses that its output repeats its input. `pred_tokens` is compared
  with the source from `prev_suffix_match_idx` on. The tokens up to and including the first that differs are
  appended to `cur_tokens`.

  Then the last $n$ tokens of the result are looked for in the source, for each $n$ from `min_ngram_size` to
  `max_ngram_size`. A single match gives the place from which the next step copies.

types:
  T: [int64]

inputs:
  - name: src_tokens
    type: T
    shape: (source_length,)
    description: The source.
  - name: cur_tokens
    type: T
    shape: (length,)
    description: The tokens so far.
  - name: prev_suffix_match_idx
    type: T
    description: >-
      One number: the place in the source at which the prediction starts.
  - name: pred_tokens
    type: T
    optional: true
    shape: (predicted,)
    description: >-
      The predicted tokens: one for each that is left in the source, and one more.

outputs:
  - name: tokens
    type: T
    shape: (length if pred_tokens is None else unknown,)
    description: The tokens so far, followed by the accepted ones.
  - name: suffix_match_idx
    type: T
    shape: prev_suffix_match_idx.shape
    description: The place in the source just after the match, or -1 if there is not exactly one.

attributes:
  max_ngram_size:
    type: int
    default: 3
    min: 1
    description: The longest run of tokens to look for.
  min_ngram_size:
    type: int
    default: 1
    min: 1
    description: The shortest run of tokens to look for.

require:
  ngram-sizes:
    that: min_ngram_size <= max_ngram_size
    message: min_ngram_size is {min_ngram_size}, which is above max_ngram_size {max_ngram_size}.
  prediction-length:
    that: pred_tokens is None or predicted == source_length + 1 - prev_suffix_match_idx.item
    message: >-
      A source of {source_length} tokens, read from {prev_suffix_match_idx.item} on, does not go with
      {predicted} predicted ones.

draw:
  src_tokens: {min: 0, max: 2}
  cur_tokens: {min: 0, max: 2}
  pred_tokens: {min: 0, max: 2}
  prev_suffix_match_idx:
    shapes: ((),)
    min: 0
    max: source_length
  predicted: {is: source_length + 1 - prev_suffix_match_idx.item}

examples:
  - title: The third token differs
    inputs:
      src_tokens: {type: int64, data: [1, 5, 3, 4]}
      cur_tokens: {type: int64, data: [2]}
      prev_suffix_match_idx: {type: int64, data: 0}
      pred_tokens: {type: int64, data: [1, 5, 9, 4, 7]}
    outputs:
      tokens: {type: int64, data: [2, 1, 5, 9]}
      suffix_match_idx: {type: int64, data: -1}
  - title: Finding the last token in the source
    inputs:
      src_tokens: {type: int64, data: [1, 5, 3, 4]}
      cur_tokens: {type: int64, data: [2, 5]}
      prev_suffix_match_idx: {type: int64, data: 0}
    outputs:
      tokens: {type: int64, data: [2, 5]}
      suffix_match_idx: {type: int64, data: 2}
  - title: No size is left
    attributes: {min_ngram_size: 4}
    inputs:
      src_tokens: {type: int64, shape: [S]}
      cur_tokens: {type: int64, shape: [L]}
      prev_suffix_match_idx: {type: int64, data: 0}
    breaks: ngram-sizes
  - title: The prediction is too short
    inputs:
      src_tokens: {type: int64, shape: [4]}
      cur_tokens: {type: int64, shape: [L]}
      prev_suffix_match_idx: {type: int64, data: 0}
      pred_tokens: {type: int64, shape: [2]}
    breaks: prediction-length

category: text
summary: Counts the n-grams of a vocabulary in each row of tokens, and weights the counts.
description: |
  An n-gram is $n$ tokens at equal distances. With a skip of $s$, they stand at $i$, $i + s + 1$,
  $i + 2 (s + 1)$ and so on. Every length and every skip in the given ranges is tried at each position,
  and single tokens count just once. Those n-grams that are in the pool are counted, and the others are
  ignored.

  The pool is one flat list of tokens: first all the 1-grams, then all the 2-grams, and so on.

types:
  T: [int32, int64, string]
  T1: [float]

inputs:
  - name: X
    type: T
    shape: (*rows, _)
    differentiable: false
    description: >-
      The tokens: a vector, or a table with one text in each row.

outputs:
  - name: Y
    type: T1
    shape: (*rows, max(ngram_indexes) + 1 if ngram_indexes else unknown)
    differentiable: false
    description: For each text, the value of each n-gram, in the column that `ngram_indexes` gives it.

attributes:
  max_gram_length:
    type: int
    required: true
    min: 1
    description: The greatest $n$ that is counted.
  max_skip_count:
    type: int
    required: true
    min: 0
    description: The greatest skip $s$.
  min_gram_length:
    type: int
    required: true
    min: 1
    description: The least $n$ that is counted.
  mode:
    type: string
    required: true
    description: What the result holds for an n-gram.
    values:
      TF: Its count.
      IDF: Its weight if it occurs, and otherwise 0.
      TFIDF: Its count times its weight.
  ngram_counts:
    type: ints
    required: true
    min: 0
    description: Where the 1-grams start in the pool, where the 2-grams start, and so on.
  ngram_indexes:
    type: ints
    required: true
    min: 0
    description: The column of the result for each n-gram of the pool.
  pool_int64s:
    type: ints
    description: The pool, for integer tokens.
  pool_strings:
    type: strings
    description: The pool, for string tokens.
  weights:
    type: floats
    computed_default: repeat(1.0, len(ngram_indexes))
    description: >-
      The weight of each n-gram of the pool. Without it, 1. The reference implementation reads them in the
      order of the result's columns instead.

require:
  table:
    that: len(rows) <= 1
    message: X must be one text or a table of them, but has the shape {X.shape}.
  one-pool:
    that: >-
      (pool_strings is None) != (pool_int64s is None) and (pool_strings is not None) == (X.dtype == STRING)
    message: Tokens of type {X.dtype} need the pool of that kind, and not the other.
  length-range:
    that: min_gram_length <= max_gram_length
    message: min_gram_length is {min_gram_length}, which is above max_gram_length.
  one-weight-each:
    that: not weights or len(weights) == len(ngram_indexes)
    message: There are {len(weights)} weights for {len(ngram_indexes)} n-grams.

draw:
  ngram_counts: {keep: true}
  ngram_indexes: {keep: true}
  pool_int64s: {keep: true}
  pool_strings: {keep: true}
  max_gram_length: {max: len(ngram_counts)}
  weights: {length: len(ngram_indexes)}
  X:
    among: default(pool_strings, pool_int64s)
    that: X.size > 0

examples:
  - title: Two words and a pair
    attributes:
      mode: TF
      min_gram_length: 1
      max_gram_length: 2
      max_skip_count: 0
      pool_strings: [to, or, to, be]
      ngram_counts: [0, 2]
      ngram_indexes: [0, 1, 2]
    inputs:
      X: {type: string, data: [to, be, or, to, be]}
    outputs:
      Y: {type: float, data: [2, 1, 2]}
  - title: The texts form a table
    attributes:
      mode: TF
      min_gram_length: 1
      max_gram_length: 2
      max_skip_count: 0
      pool_strings: [to, or, to, be]
      ngram_counts: [0, 2]
      ngram_indexes: [0, 1, 2]
    inputs:
      X: {type: string, shape: [N, 2, 5]}
    breaks: table
  - title: The pool has the tokens' type
    attributes:
      mode: TF
      min_gram_length: 1
      max_gram_length: 2
      max_skip_count: 0
      pool_strings: [to, or, to, be]
      ngram_counts: [0, 2]
      ngram_indexes: [0, 1, 2]
    inputs:
      X: {type: int64, shape: [N, 5]}
    breaks: one-pool
  - title: The lengths form a range
    attributes:
      mode: TF
      min_gram_length: 3
      max_gram_length: 2
      max_skip_count: 0
      pool_strings: [to, or, to, be]
      ngram_counts: [0, 2]
      ngram_indexes: [0, 1, 2]
    inputs:
      X: {type: string, shape: [N, 5]}
    breaks: length-range
  - title: Each n-gram has a weight
    attributes:
      mode: TF
      min_gram_length: 1
      max_gram_length: 2
      max_skip_count: 0
      pool_strings: [to, or, to, be]
      ngram_counts: [0, 2]
      ngram_indexes: [0, 1, 2]
      weights: [1.0]
    inputs:
      X: {type: string, shape: [N, 5]}
    breaks: one-weight-each

category: other
summary: TODO
description: TODO

types:
  T: [int32, int64, string]
  T1: [float]

inputs:
  - name: X
    type: T
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T1
    differentiable: false
    description: TODO

attributes:
  max_gram_length:
    type: int
    required: true
    description: TODO
  max_skip_count:
    type: int
    required: true
    description: TODO
  min_gram_length:
    type: int
    required: true
    description: TODO
  mode:
    type: string
    required: true
    description: TODO
  ngram_counts:
    type: ints
    required: true
    description: TODO
  ngram_indexes:
    type: ints
    required: true
    description: TODO
  pool_int64s:
    type: ints
    description: TODO
  pool_strings:
    type: strings
    description: TODO
  weights:
    type: floats
    description: TODO

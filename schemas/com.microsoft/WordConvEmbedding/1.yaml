category: text
summary: Embeds each word by a convolution over the embeddings of its characters.
description: |
  Each character $s_t$ of a word is looked up in `C`. A filter $m$ slides over these embeddings, and its
  strongest response is the word's feature $m$:

  $$Y[m] = \max_t \, \tanh\left(B[m] + \sum_{i, e} W[m, 0, i, e] \; C[s_{t + i}, e]\right)$$

  The character 0 is padding at the end of a word. A word of nothing else gives zeros.

types:
  T: [int32]
  T1: [float]

inputs:
  - name: Sequence
    type: T
    shape: (words, characters)
    description: The characters of each word.
  - name: W
    type: T1
    shape: (filters, 1, taps, depth)
    description: The filters, each over a few neighbouring characters.
  - name: B
    type: T1
    shape: (filters,)
    description: One bias for each filter.
  - name: C
    type: T1
    shape: (_, depth)
    description: The embedding of each character.

outputs:
  - name: Y
    type: T1
    shape: (words, filters)
    description: The embedding of each word.

attributes:
  char_embedding_size:
    type: int
    computed_default: depth
    description: The length of a character's embedding. Unless it is -1, it repeats what the weights say.
  conv_window_size:
    type: int
    computed_default: taps
    description: The number of characters under a filter. Unless it is -1, it repeats what the weights say.
  embedding_size:
    type: int
    computed_default: filters
    description: The number of filters. Unless it is -1, it repeats what the weights say.

let:
  stated: zip((embedding_size, conv_window_size, char_embedding_size), (filters, taps, depth))

require:
  sizes-of-weights:
    that: all(default(size, -1) in (-1, dim) for size, dim in stated)
    message: The attributes do not agree with the shape {W.shape} of W.
  window-fits:
    that: taps <= characters
    message: A filter spans {taps} characters, but a word has only {characters}.

draw:
  Sequence:
    min: 1
    max: C.shape[0] - 1
  taps: {min: 1, max: characters}
  embedding_size: {is: filters}
  conv_window_size: {is: taps}
  char_embedding_size: {is: depth}

examples:
  - title: The greatest sum of two neighbours
    inputs:
      Sequence: {type: int32, data: [[1, 1, 2]]}
      W: {type: float, data: [[[[1], [1]]]]}
      B: {type: float, data: [0]}
      C: {type: float, data: [[0], [0.25], [0.75]]}
    outputs:
      Y: {type: float, data: [[0.7616]]}
  - title: The weights have fewer filters
    attributes: {embedding_size: 64}
    inputs:
      Sequence: {type: int32, shape: [N, 20]}
      W: {type: float, shape: [32, 1, 3, 8]}
      B: {type: float, shape: [32]}
      C: {type: float, shape: [256, 8]}
    breaks: sizes-of-weights
  - title: The words are shorter than a filter
    inputs:
      Sequence: {type: int32, shape: [N, 2]}
      W: {type: float, shape: [32, 1, 3, 8]}
      B: {type: float, shape: [32]}
      C: {type: float, shape: [256, 8]}
    breaks: window-fits

use: seeded
summary: Draws a 0 or a 1 for each probability.
known_as: {pytorch: [bernoulli]}
description: |
  An element $p$ gives 1 with the probability $p$, and otherwise 0. All draws are independent.
deterministic: false

types:
  T1: [floats]
  T2: [numbers, bfloat16, bool]

inputs:
  - name: input
    type: T1
    description: The probabilities, from 0 to 1.

outputs:
  - name: output
    type: T2
    dtype: default(dtype, input.dtype)
    shape: input.shape
    description: The draws, in the shape of `input`.

attributes:
  dtype:
    type: int
    computed_default: input.dtype
    element_type: true
    description: The element type of the result. Without it, that of the input.

function:
  body: |
    hits = Less(RandomUniformLike(input, seed=seed), input)
    output = like(hits, input) if dtype is None else Cast(hits, to=dtype)

casting: {role: none}

draw:
  input: {min: 0, max: 1}

examples:
  - title: Never and always
    inputs:
      input: {type: float, data: [0, 1]}
    outputs:
      output: {type: float, data: [0, 1]}

use: random_uniform
summary: Makes a tensor of uniformly distributed numbers.
known_as: {pytorch: [rand], numpy: [rand, uniform], tensorflow: [uniform]}
deterministic: false

types:
  T: [floats]

outputs:
  - name: output
    type: T
    dtype: dtype
    shape: shape
    description: The draws.

attributes:
  dtype:
    type: int
    default: 1
    element_type: true
    description: The element type of the result.
  shape:
    type: ints
    required: true
    min: 0
    description: The dims of the result.

draw:
  shape: {max: 4, that: len(shape) <= 5}

examples:
  - title: A matrix of draws
    attributes: {shape: [2, 3]}
    outputs:
      output: {type: float, shape: [2, 3]}
  - title: The bounds are swapped
    attributes: {shape: [2], low: 3.0, high: 1.0}
    breaks: ordered-bounds

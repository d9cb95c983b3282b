use: random_normal
summary: Makes a tensor of normally distributed numbers.
known_as: {pytorch: [randn, normal], numpy: [randn, normal, standard_normal], tensorflow: [normal]}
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

category: creation
summary: Makes a tensor of a given shape, with one value everywhere.
known_as:
  pytorch: [full, zeros, ones, full_like, zeros_like, ones_like]
  numpy: [full, zeros, ones, full_like, zeros_like, ones_like]
  tensorflow: [fill, zeros, ones, zeros_like, ones_like]
description: |
  The entries of `input` are the dims of the result, and every element is the one in `value`, which
  also sets the element type. An empty `input` makes a scalar, and a 0 in it makes an empty tensor.

types:
  T1: [int64]
  T2: [numbers, bool]

inputs:
  - name: input
    type: T1
    shape: (_,)
    description: The dims of the result. None is negative.

outputs:
  - name: output
    type: T2
    dtype: default(value.dtype, FLOAT)
    shape: input.value
    value: repeat(default(value.item, 0), prod(input.value))
    spread: progression(value.item, 0, 1)
    description: The filled tensor.

attributes:
  value:
    type: tensor
    computed_default: (0.0,)
    description: A tensor of one element, to fill the result with. Without it, that is a float 0.

require:
  one-element:
    that: value is None or value.size == 1
    message: The value must have one element, but has the shape {value.shape}.
  value-rank:
    that: value is None or value.rank == 1
    message: The value has the shape {value.shape}, but onnx and onnxruntime take only (1,).
    severity: warning

migrate:
  down_in_words: Stretch the value to the shape with Expand.
  down:
    - body: output = Expand(const(default(value.item, 0), default(value.dtype, FLOAT)), input)

instead:
  - opset: 13
    body: output = Expand(const(0.0) if value is None else Reshape(value, const((), INT64)), input)

draw:
  input:
    among: (0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5)
    that: input.size <= 5
  value:
    shapes: ((1,),)

examples:
  - title: A matrix of sevens
    attributes: {value: {type: int32, data: [7]}}
    inputs:
      input: {type: int64, data: [2, 3]}
    outputs:
      output: {type: int32, data: [[7, 7, 7], [7, 7, 7]]}
  - title: Float zeros by default
    inputs:
      input: {type: int64, data: [2]}
    outputs:
      output: {type: float, data: [0, 0]}
  - title: The value is not a pattern
    attributes: {value: {type: int32, data: [1, 2]}}
    inputs:
      input: {type: int64, data: [2]}
    breaks: one-element
  - title: Runtimes want the value as a list
    attributes: {value: {type: float, data: 1}}
    inputs:
      input: {type: int64, data: [2]}
    breaks: value-rank

category: activation
summary: Adds a bias or a mask, then takes the softmax over the last axes.
description: |
  The axes from `axis` on count as one, so `data` is a matrix $x$ of $R$ rows. `bias` is read as a matrix
  $b$ of $Q$ rows of the same length, whatever its own dims. Then

  $$\text{output}[r, j] = \frac{e^{x[r, j] + b[q, j]}}{\sum_k e^{x[r, k] + b[q, k]}}$$

  `is_inner_broadcast` tells which row $q$ of the bias goes with the row $r$.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [floats]

inputs:
  - name: data
    type: T
    description: The scores.
  - name: bias
    type: T
    description: What is added to the scores.

outputs:
  - name: output
    type: T
    shape: having_axes(data.shape, (axis,))
    description: The probabilities, in the shape of `data`.

attributes:
  axis:
    type: int
    default: 1
    description: The first of the axes that one softmax covers. A negative one counts from the last.
  is_inner_broadcast:
    type: int
    required: true
    flag: true
    description: >-
      If 0, $q = r \bmod Q$, as for one bias that all items share. Otherwise $q = \lfloor r Q / R \rfloor$,
      as for one mask in each item.

let:
  row_length: prod(data.shape[axis:])

require:
  whole-rows:
    that: data.size == 0 or (bias.size > 0 and bias.size % row_length == 0 and data.size % bias.size == 0)
    message: A bias of shape {bias.shape} does not repeat to fill {data.shape} in rows of {row_length}.

function:
  imports: {ai.onnx: 21}
  body: |
    x = Flatten(data, axis=axis)
    rest = const((-1,))
    length = Gather(Shape(x), const((1,)))
    b = Reshape(bias, Concat(rest, length, axis=0))
    if is_inner_broadcast:
        blocks = Reshape(x, Concat(Gather(Shape(b), const((0,))), rest, length, axis=0))
        scores = Add(blocks, Unsqueeze(b, const((1,))))
    else:
        scores = Add(Reshape(x, Concat(rest, Shape(b), axis=0)), b)
    output = Reshape(Softmax(scores, axis=2), Shape(data))

draw:
  bias:
    shapes: (data.shape, data.shape[axis:])

examples:
  - title: One mask in each item
    attributes: {axis: 2, is_inner_broadcast: 1}
    inputs:
      data: {type: float, data: [[[0, 0], [0, 1]], [[0, 0], [0, 1]]]}
      bias: {type: float, data: [[[0, 0]], [[0, -10000]]]}
    outputs:
      output: {type: float, data: [[[0.5, 0.5], [0.2689, 0.7311]], [[1, 0], [1, 0]]]}
  - title: One bias for all items
    attributes: {axis: 2, is_inner_broadcast: 0}
    inputs:
      data: {type: float, data: [[[0, 0], [0, 1]], [[1, 0], [0, 1]]]}
      bias: {type: float, data: [[0, 0], [0, -10000]]}
    outputs:
      output: {type: float, data: [[[0.5, 0.5], [1, 0]], [[0.7311, 0.2689], [1, 0]]]}
  - title: The bias has another width
    attributes: {axis: -1, is_inner_broadcast: 0}
    inputs:
      data: {type: float, shape: [2, 8]}
      bias: {type: float, shape: [6]}
    breaks: whole-rows

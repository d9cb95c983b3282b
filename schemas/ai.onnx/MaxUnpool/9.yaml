use:
  - window:
      size: size
      kernel: kernel_shape
category: pooling
summary: Puts pooled maxima back at their places, in a tensor of zeros.
known_as: {pytorch: [max_unpool1d, max_unpool2d, max_unpool3d]}
description: |
  Each element of `X` is written at the offset that `I` gives for it, and every other element of the
  result is zero. With the outputs and the attributes of a MaxPool, this undoes it as far as is possible.

  A dim $d$, with a window of $w$ elements, the stride $s$ and the pads $b$ and $e$, gives
  $(d - 1) s + w - b - e$. Pooling rounds several sizes to the same one, so `output_shape` can name the
  size that is meant.

types:
  T1: [floats]
  T2: [int64]

inputs:
  - name: X
    type: T1
    shape: (n, c, *size)
    description: The pooled values.
  - name: I
    type: T2
    shape: (n, c, *size)
    description: For each value, its offset among all elements of the unpooled tensor, in row-major order.
  - name: output_shape
    type: T2
    optional: true
    shape: (X.rank,)
    description: All the dims of the result. With it, `pads` is ignored.

outputs:
  - name: output
    type: T1
    shape: result
    description: The unpooled tensor.

attributes:
  kernel_shape:
    type: ints
    required: true
    min: 1
    description: The window of the pooling that is undone.

let:
  room: null
  fitting: ((d - 1) * s + n - b - e for d, s, n, b, e in zip(size, stride, span, before, after))
  result: (n, c, *fitting) if output_shape is None else same(output_shape.value, repeat(unknown, k + 2))

require:
  index-range:
    that: all(i < prod(result) for i in I.value)
    message: The result has {prod(result)} elements, but the offsets are {I.value}.

instead:
  - when: output_shape is None and known(fitting)
    opset: 15
    body: |
      shape = Concat(Shape(X, end=2), const(fitting), axis=0)
      blank, flat = Expand(like(0, X), ReduceProd(shape)), const((-1,))
      output = Reshape(ScatterND(blank, Reshape(I, const((-1, 1))), Reshape(X, flat)), shape, allowzero=1)

draw:
  kernel_shape: {length: len(size)}
  I:
    order: distinct
    min: 0
    max: n * c * prod(fitting) - 1
    that: len(distinct(I.value)) == I.size
  output_shape:
    min: (n, c, *fitting)
    max: (n, c, *(d + 1 for d in fitting))
  X: {that: X.size <= 256}

examples:
  - title: Two maxima return to their places
    attributes: {kernel_shape: [2], strides: [2]}
    inputs:
      X: {type: float, data: [[[5, 7]]]}
      I: {type: int64, data: [[[0, 3]]]}
    outputs:
      output: {type: float, data: [[[5, 0, 0, 7]]]}
  - title: An offset lies past the result
    attributes: {kernel_shape: [2], strides: [2]}
    inputs:
      X: {type: float, shape: [1, 1, 2]}
      I: {type: int64, data: [[[0, 4]]]}
    breaks: index-range

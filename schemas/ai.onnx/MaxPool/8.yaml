extends: 1
changes: Adds the output `Indices`, and `storage_order`.

types:
  I: [int64]

outputs:
  - name: Indices
    type: I
    optional: true
    shape: (n, c, *positions)
    description: >-
      Where each maximum lies in `X`, as an offset among all of its elements. The padding is not counted. Of
      equal elements, runtimes take the first.

attributes:
  storage_order:
    type: int
    default: 0
    description: >-
      The order in which `Indices` counts the spatial axes. The batch and the channels always run slowest.
    values:
      0: >-
        Row-major: the last axis runs fastest.
      1: >-
        Column-major: the first spatial axis runs fastest.

migrate:
  down_in_words: Drop `storage_order`.
  down:
    - when: wanted(Indices)
      impossible: Before opset 8 MaxPool does not tell where each maximum is.
    - set: {storage_order: null}

draw:
  X: {order: distinct, min: -64, max: 63, that: not wanted(Indices) or X.size <= 64}

examples:
  add:
    - title: With the place of each maximum
      attributes: {kernel_shape: [2], strides: [2]}
      inputs:
        X: {type: float, data: [[[5, 1, 2, 7]]]}
      outputs:
        Y: {type: float, data: [[[5, 7]]]}
        Indices: {type: int64, data: [[[0, 3]]]}

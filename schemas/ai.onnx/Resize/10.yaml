use:
  - scaled_dims:
      size: X.shape
      factors: scales.value
summary: Changes the dims of a tensor by interpolation.
known_as: {pytorch: [interpolate, upsample], tensorflow: [resize, UpSampling2D]}
description: |
  A dim $d$ with the factor $f$ becomes $\lfloor d f \rfloor$. The output position $i$ reads the input at
  $i / f$. A neighbour beyond the border has the value at the border.

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    description: The tensor to resize.
  - name: scales
    type: float
    shape: (_,)
    description: The factor for each axis, above 0.

outputs:
  - name: Y
    type: T
    shape: scaled
    description: The resized tensor, of the same rank.

attributes:
  mode:
    type: string
    default: nearest
    description: How a place between elements is read.
    values:
      nearest: >-
        As one neighbouring element. The standard does not say which. onnxruntime rounds the place down, but
        up on an axis that shrinks.
      linear: As the weighted mean of its two neighbours on each axis.

require:
  factor-count:
    that: len(factors) == len(size)
    message: The dims {size} are resized, but there are {len(factors)} scales.
  positive-factors:
    that: all(f > 0 for f in factors)
    message: The scales must be above 0, but are {factors}.

migrate:
  down_in_words: Use Upsample, with the same scales and mode.
  down:
    - when: not surely(all(f >= 1 for f in factors))
      impossible: Before opset 10 there is only Upsample, and these factors may shrink.
    - body: Y = Upsample(X, scales, mode=mode)

draw:
  X: {that: 0 < X.size <= 128}
  scales:
    length: X.rank
    among: (0.5, 0.75, 1, 1, 1, 1.5, 2, 3)

examples:
  - title: Each pixel becomes a block
    inputs:
      X: {type: float, data: [[[[1, 2]]]]}
      scales: {type: float, data: [1, 1, 2, 2]}
    outputs:
      Y: {type: float, data: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}

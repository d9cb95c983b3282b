extends: 10
changes:
  - The attribute `ratio` becomes an input, the new input `training_mode` picks the mode, and `seed` is added.
  - note: Outside training the mask is true everywhere. Before, that was left open, and onnxruntime gives false.
    alters_result_when: wanted(mask)
description: |
  If `training_mode` is true, a mask $m$ is drawn with one entry for each element $x$: 0 with
  probability `ratio`, and else 1. The elements that survive are scaled up, so that the expected
  value stays $x$:

  $$y = \frac{m \, x}{1 - \mathit{ratio}}$$

  Otherwise $y = x$, the mask is true everywhere, and `ratio` plays no part.

types:
  T1: [floats]
  T2: [bool]

inputs:
  - name: ratio
    type: T1
    optional: true
    description: >-
      A scalar, at least 0 and below 1, with the probability that an element is dropped. Without it, 0.5.
  - name: training_mode
    type: T2
    optional: true
    description: A scalar that turns dropping on. Without it, nothing is dropped.

outputs:
  - name: mask
    type: T2

attributes:
  ratio: null
  seed:
    type: int
    description: Starts the random generator. Without it, the runtime picks a seed.

require:
  scalar-ratio:
    that: ratio is None or ratio.rank == 0
    message: The ratio must be a scalar, but has shape {ratio.shape}.
  scalar-mode:
    that: training_mode is None or training_mode.rank == 0
    message: training_mode must be a scalar, but has shape {training_mode.shape}.
  ratio-range:
    that: ratio is None or not training_mode.item or 0 <= ratio.item < 1
    severity: error
    message: The ratio is {ratio.item}, but training needs one that is at least 0 and below 1.

migrate:
  up_in_words: Give `ratio` as an input. Make the mask, if it is wanted, with ConstantOfShape.
  up:
    - when: as altered
      body: |
        output = Dropout(data, const(ratio))
        mask = ConstantOfShape(Shape(data), value=const((False,)))
  down_in_words: >-
    Move a constant `ratio` to the attribute, and drop `training_mode` and `seed`. Make the mask, if it is wanted,
    with ConstantOfShape.
  down:
    - when: training_mode is not None and training_mode.item and (ratio is None or ratio.item != 0)
      impossible: Before opset 12 a node cannot ask for training, and this one may.
    - when: as altered
      body: |
        output = Dropout(data)
        mask = ConstantOfShape(Shape(data), value=const((True,)))
    - set:
        ratio: ratio.item if ratio is not None and known(ratio.item) else None
        training_mode: null
        seed: null

instead:
  - when: not wanted(mask) and (training_mode is None or not training_mode.item)
    body: output = Identity(data)

draw:
  training_mode:
    shapes: ((),)

open:
  random:
    when: training_mode is not None and training_mode.item and (ratio is None or ratio.item != 0)
    reason: Which elements are dropped.
  mask: null

examples:
  - title: Outside training, nothing changes
    inputs:
      data: {type: float, data: [1, 2, 3]}
    outputs:
      output: {type: float, data: [1, 2, 3]}
      mask: {type: bool, data: [true, true, true]}
  - title: Training
    description: Each element comes out doubled or as 0.
    inputs:
      data: {type: float, data: [1, 2, 3]}
      ratio: {type: float, data: 0.5}
      training_mode: {type: bool, data: true}
    outputs:
      output: {type: float, shape: [3]}
      mask: {type: bool, shape: [3]}
  - title: The ratio is not a percentage
    inputs:
      data: {type: float, shape: [3]}
      ratio: {type: float, data: 20}
      training_mode: {type: bool, data: true}
    breaks: ratio-range
  - title: All elements share one ratio
    inputs:
      data: {type: float, shape: [3]}
      ratio: {type: float, shape: [3]}
    breaks: scalar-ratio
  - title: All elements share one mode
    inputs:
      data: {type: float, shape: [3]}
      training_mode: {type: bool, shape: [3]}
    breaks: scalar-mode

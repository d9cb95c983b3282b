# The switches of a dropout. An operator lists its inputs again to give their order.
category: random

types:
  T: [floats, bfloat16]
  T1: [floats, bfloat16]
  T2: [bool]

inputs:
  - name: data
    type: T
    description: The values $x$.
  - name: ratio
    type: T1
    optional: true
    description: >-
      One number, at least 0 and below 1: the probability $r$ that an element is dropped. Without it, 0.5.
  - name: training_mode
    type: T2
    optional: true
    description: One flag that turns dropping on. Without it, nothing is dropped.

outputs:
  - name: output
    type: T
    shape: data.shape
    description: The values $y$, in the shape of `data`.

attributes:
  seed:
    type: int
    description: Starts the random generator. Without it, the runtime picks a seed.

require:
  one-ratio:
    that: ratio is None or ratio.size == 1
    message: The ratio must be one number, but has shape {ratio.shape}.

draw:
  ratio:
    shapes: ((),)
    among: (0, 0.25, 0.5)
  training_mode:
    shapes: ((),)

open:
  random:
    when: training_mode is not None and training_mode.item and (ratio is None or ratio.item != 0)
    reason: Which elements are dropped.

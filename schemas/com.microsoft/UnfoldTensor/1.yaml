category: shape
summary: Lists the windows that slide along one axis.
known_as: {pytorch: [unfold], numpy: [sliding_window_view]}
description: |
  The window $i$ starts at the position $i \cdot \text{step}$ of the axis `dim`, and its elements go on a new
  last axis. An axis of $d$ elements has this many windows:

  $$\left\lfloor \frac{d - \text{size}}{\text{step}} \right\rfloor + 1$$

types:
  T: [all_ir4]

inputs:
  - name: input
    type: T
    description: The tensor to read.

outputs:
  - name: output
    type: T
    shape: (*replace(input.shape, (along,), ((length - size) // step + 1,)), size)
    description: The windows, counted on the axis `dim`.

attributes:
  dim:
    type: int
    default: -1
    description: The axis along which the window slides. A negative one counts from the last.
  size:
    type: int
    required: true
    min: 0
    description: The number of elements in a window.
  step:
    type: int
    default: 1
    min: 1
    description: The distance from each window to the next.

let:
  along: normalize_axis(dim, input.rank)
  length: input.shape[along]

require:
  window-fits:
    that: size <= length
    message: A window of {size} elements does not fit into an axis of {length}.

draw:
  dim: {min: -input.rank, max: input.rank - 1}
  size: {min: 1, max: length}

examples:
  - title: Overlapping frames
    attributes: {size: 3, step: 2}
    inputs:
      input: {type: float, data: [1, 2, 3, 4, 5]}
    outputs:
      output: {type: float, data: [[1, 2, 3], [3, 4, 5]]}
  - title: The window is longer than the axis
    attributes: {size: 4}
    inputs:
      input: {type: float, shape: [N, 3]}
    breaks: window-fits

extends: 17
changes:
  - note: >-
      `axis` is an input, and by default the last axis but one instead of axis 1.
    alters_result_when: input.rank != 3

inputs:
  - name: axis
    type: int64
    optional: true
    shape: ()
    differentiable: false
    description: >-
      The axis along which a signal runs, as a scalar. A negative one counts from the last. It cannot be the
      last. Without it, -2.

attributes:
  axis: null

let:
  chosen: default(axis.item, -2)

examples:
  add:
    - title: The last axis is no signal
      inputs:
        input: {type: float, shape: [N, 8, 1]}
        axis: {type: int64, data: -1}
      breaks: signal-axis

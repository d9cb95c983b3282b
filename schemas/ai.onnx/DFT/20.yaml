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

migrate:
  up_in_words: >-
    Give `axis` as an input, and as 1 if it was left out. A node on three axes that has no `axis` stays as it is.
  up:
    - when: not given(axis) and surely(input.rank == 3)
      unchanged: Both defaults name the same axis.
    - set:
        axis: const(axis)
  down_in_words: Move the constant `axis` to the attribute, and write out the default unless the input has three axes.
  down:
    - when: axis is None and surely(input.rank == 3)
      unchanged: Both defaults name the same axis.
    - when: not (known(at) or known(chosen))
      impossible: Before opset 20 the axis of DFT is an attribute, but this one is not known before the model runs.
    - set:
        axis: at if known(at) else chosen

examples:
  add:
    - title: The last axis is no signal
      inputs:
        input: {type: float, shape: [N, 8, 1]}
        axis: {type: int64, data: -1}
      breaks: signal-axis

category: indexing
summary: Reverses the first steps of each item of a batch, by that item's length.
known_as: {tensorflow: [reverse_sequence]}
description: |
  For an item with the length $n$, step $t < n$ of the result is step $n - 1 - t$ of the input. The later
  steps, which are padding, stay where they are.

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    shape: (batch, steps, *_) if batch_axis == 0 else (steps, batch, *_)
    description: The sequences. The first two axes are the batch and the steps, in either order.
  - name: sequence_lens
    type: int64
    shape: (batch,)
    description: The length $n$ of each item.

outputs:
  - name: Y
    type: T
    shape: input.shape
    description: The partly reversed sequences, in the shape of `input`.

attributes:
  batch_axis:
    type: int
    default: 1
    min: 0
    max: 1
    description: The axis of the batch.
  time_axis:
    type: int
    default: 0
    min: 0
    max: 1
    description: The axis of the steps.

require:
  distinct-axes:
    that: batch_axis != time_axis
    message: The batch and the steps cannot both be on axis {time_axis}.
    hint: set both batch_axis and time_axis.
  lengths-fit:
    that: all(0 <= n <= steps for n in sequence_lens.value)
    message: The lengths {sequence_lens.value} must lie from 0 to {steps}.

casting: {role: moves}

instead:
  - when: known(input.rank)
    opset: 13
    body: |
      shape, one = Shape(input), const(1)
      times = Range(const(0), Gather(shape, const(time_axis)), one)
      t = Unsqueeze(times, const((batch_axis, *range(2, input.rank))))
      n = Unsqueeze(sequence_lens, const((time_axis, *range(2, input.rank))))
      source = Where(Less(t, n), Sub(Sub(n, one), t), t)
      Y = GatherElements(input, Expand(source, shape), axis=time_axis)

draw:
  sequence_lens:
    min: min(steps, 1)
    max: steps

examples:
  - title: Lengths of 2 and 3
    attributes: {batch_axis: 0, time_axis: 1}
    inputs:
      input: {type: float, data: [[1, 2, 0], [3, 4, 5]]}
      sequence_lens: {type: int64, data: [2, 3]}
    outputs:
      Y: {type: float, data: [[2, 1, 0], [5, 4, 3]]}
  - title: Both on one axis
    attributes: {batch_axis: 0}
    inputs:
      input: {type: float, shape: [2, 3]}
      sequence_lens: {type: int64, shape: [2]}
    breaks: distinct-axes
  - title: A length exceeds the steps
    inputs:
      input: {type: float, shape: [3, 1]}
      sequence_lens: {type: int64, data: [4]}
    breaks: lengths-fit

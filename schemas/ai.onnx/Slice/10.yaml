extends: 1
changes: The attributes `starts`, `ends` and `axes` become inputs, and the input `steps` is new.
description: |
  Along `axes[i]`, the result keeps every `steps[i]`-th position from `starts[i]` up to, but not
  including, `ends[i]`. Axes that are not listed stay whole, and the rank never changes.

  For an axis of length $n$, a negative bound has $n$ added to it. The bounds are then clamped:

  | step | start | end |
  |---|---|---|
  | positive | $[0, n]$ | $[0, n]$ |
  | negative | $[0, n - 1]$ | $[-1, n - 1]$ |

  The axis is left with $\max(0, \lceil (\text{end} - \text{start}) / \text{step} \rceil)$ positions. To run
  off the end of an axis of any length, pass the largest integer as the end, or the smallest when stepping
  backward. Unlike in Python, a backward slice whose start and end both lie before the front still takes
  position 0.

types:
  Tind: [int32, int64]

inputs:
  - name: starts
    type: Tind
    shape: (_,)
    description: For each axis that is cut, the first position to keep.
  - name: ends
    type: Tind
    shape: (_,)
    description: For each axis that is cut, the position at which to stop.
  - name: axes
    type: Tind
    optional: true
    shape: (_,)
    description: The axes to cut, each at most once. Without it, they are the first few, one for each start.
  - name: steps
    type: Tind
    optional: true
    shape: (_,)
    description: >-
      For each axis that is cut, how far apart the kept positions are. It is never 0, and is 1 if left out.

attributes:
  axes: null
  ends: null
  starts: null

let:
  firsts: starts.value
  stops: ends.value
  listed: range(cut_count) if axes is None else axes.value
  strides: repeat(1, cut_count) if steps is None else steps.value

require:
  same-length:
    message: The starts {firsts}, ends {stops}, axes {listed} and steps {strides} must have the same length.
  step-not-zero:
    that: 0 not in strides
    message: The steps {strides} include 0.

migrate:
  down_in_words: >-
    Move constant `starts`, `ends` and `axes` to attributes. For other steps than 1, or bounds that are computed, use
    Gather.
  down:
    - when: not known((firsts, stops)) and known(at) and surely(all(step == 1 for step in strides))
      opset: 11
      body: |
        output = data
        for i, a in enumerate(at):
            extent = Gather(Shape(data), const(a))
            bounds = ()
            for each in (starts, ends):
                bound = Cast(Gather(each, const(i)), to=INT64)
                bound = Where(Less(bound, const(0)), Add(bound, extent), bound)
                bounds = (*bounds, Where(Less(bound, const(0)), const(0), Where(Less(bound, extent), bound, extent)))
            output = Gather(output, Range(*bounds, const(1)), axis=a)
    - when: not known((firsts, stops, listed, strides))
      impossible: Before opset 10 the bounds of Slice are attributes, but these are not known before the model runs.
    - when: all(step == 1 for step in strides)
      set: {steps: null}
    - when: not known((data.shape[a] for a, _, _, step in cuts if step != 1))
      impossible: Before opset 10 Slice has no steps, and Gather can stand in only on an axis of a known length.
    - body: |
        output = data
        for a, start, stop, step in cuts:
            if step == 1:
                output = Slice(output, starts=(start,), ends=(stop,), axes=(a,))
            else:
                output = Gather(output, const(slice_indices(data.shape[a], start, stop, step), INT64), axis=a)

draw:
  steps:
    length: len(firsts)
    among: (-2, -1, 1, 1, 2, 3)

rulings:
  reference-early-start:
    wrong: [reference]
    when: any(step < 0 and first < -data.shape[a] for a, first, _, step in cuts)
    reason: >-
      Going backward from before the axis it takes nothing, where the start is to move to the first element.

examples:
  - title: The last two columns
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      starts: {type: int64, data: [-2]}
      ends: {type: int64, data: [100]}
      axes: {type: int64, data: [1]}
    outputs:
      output: {type: float, data: [[2, 3], [5, 6]]}
  - title: Every second element, backward
    inputs:
      data: {type: float, data: [1, 2, 3, 4, 5]}
      starts: {type: int64, data: [-1]}
      ends: {type: int64, data: [-100]}
      axes: {type: int64, data: [0]}
      steps: {type: int64, data: [-2]}
    outputs:
      output: {type: float, data: [5, 3, 1]}
  - title: Each start needs an end
    inputs:
      data: {type: float, shape: [2, 3]}
      starts: {type: int64, data: [0, 0]}
      ends: {type: int64, data: [1]}
    breaks: same-length
  - title: A step of 0 goes nowhere
    inputs:
      data: {type: float, shape: [5]}
      starts: {type: int64, data: [0]}
      ends: {type: int64, data: [5]}
      steps: {type: int64, data: [0]}
    breaks: step-not-zero

category: sequence
summary: Cuts a tensor along one axis into a sequence of parts.
known_as: {pytorch: [unbind], numpy: [unstack], tensorflow: [unstack]}
description: |
  Each item takes the next stretch of `axis`. `split` sets the lengths in one of three ways:

  - Left out, it gives parts of length 1.
  - A scalar is the length of every part, except that the last takes what is left.
  - A vector lists the lengths, which add up to the dim.

  Unlike with Split, the number of parts may be known only at run time.

types:
  T: [all_ir3]
  I: [int32, int64]
  S: [seq(all_ir3)]

inputs:
  - name: input
    type: T
    description: The tensor to cut.
  - name: split
    type: I
    optional: true
    description: The length of all parts, or of each one.

outputs:
  - name: output_sequence
    type: S
    like: sequence(tensor(input.dtype, shared), (tensor(input.dtype, shape) for shape in shapes), parts)
    description: The parts, in order.

attributes:
  axis:
    type: int
    default: 0
    description: The axis to cut. A negative one counts from the last.
  keepdims:
    type: int
    default: 1
    flag: true
    description: If 0, the parts lose `axis`. This applies only without `split`.

let:
  at: normalize_axis(axis, input.rank)
  total: input.shape[at]
  step: 1 if split is None else split.item if split.rank == 0 else unknown
  is_listed: split is not None and split.rank == 1
  lengths: split.value if is_listed else (min(step, total - start) for start in range(0, total, step))
  parts: split.size if is_listed else ceil_div(total, step)
  squeezes: split is None and not keepdims
  # The standard keeps the axis of these parts, and onnxruntime drops it.
  is_disputed: split is not None and not keepdims and not is_listed and step == 1
  whole: unknown if is_disputed else input.shape
  shapes: (without_axes(whole, (at,)) if squeezes else replace(whole, (at,), (n,)) for n in lengths)
  length: step if surely(total % step == 0) else either(*lengths)
  shared: without_axes(whole, (at,)) if squeezes else replace(whole, (at,), (length,))

require:
  split-form:
    that: split is None or (split.rank <= 1 and all(n >= (0 if is_listed else 1) for n in split.value))
    message: split must be a positive scalar, or a vector of lengths that are not negative.
  lengths-add-up:
    that: not is_listed or sum(split.value) == total
    message: The lengths {split.value} do not add up to the {total} of axis {at}.

draw:
  split:
    shapes: ((), (2,))
    among: (1, 2, 3) if split.rank == 0 else ((1, total - 1), (total // 2, total - total // 2))

rulings:
  reference-keepdims:
    wrong: [reference]
    when: split is not None and not keepdims
    reason: It drops the axis although `split` is given, which makes `keepdims` idle.
  onnxruntime-keepdims:
    wrong: [onnxruntime]
    when: is_disputed
    reason: It does the same where `split` is the scalar 1.

examples:
  - title: Parts of two
    inputs:
      input: {type: float, data: [1, 2, 3, 4, 5]}
      split: {type: int64, data: 2}
    outputs:
      output_sequence:
        type: seq(float)
        items: [{type: float, data: [1, 2]}, {type: float, data: [3, 4]}, {type: float, data: [5]}]
  - title: The rows of a matrix
    attributes: {keepdims: 0}
    inputs:
      input: {type: float, data: [[1, 2], [3, 4]]}
    outputs:
      output_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3, 4]}]}
  - title: A length of 0 never ends
    inputs:
      input: {type: float, shape: [N]}
      split: {type: int64, data: 0}
    breaks: split-form
  - title: The parts cover the axis
    inputs:
      input: {type: float, shape: [5]}
      split: {type: int64, data: [2, 2]}
    breaks: lengths-add-up

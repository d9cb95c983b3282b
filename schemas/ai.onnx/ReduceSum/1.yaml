use: reduce
summary: Adds up the elements along some axes.
known_as: {pytorch: [sum], numpy: [sum], tensorflow: [reduce_sum]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \sum_i x_i$$

  The sum of no elements is 0.

outputs:
  - name: reduced
    value: (sum(lane) for lane in integer_lanes)

casting:
  role: computes
  bounds:
    reduced: (0, *(each * data.size for each in data.extremes))

instead:
  - when: data.size == 0 and known(with_ones)
    opset: 13
    body: reduced = Expand(like(0, data), const(with_ones if keepdims else without_axes, INT64))
  # For a runtime that only adds integers, by halves.
  - when: is_integer(data.dtype) and len(at) == 1 and known(data.shape[at[0]]) and data.shape[at[0]] >= 1
    opset: 13
    body: |
      total, length, along = data, data.shape[at[0]], const(at)
      for half in (2 ** power for power in reversed(range(31)) if 2 ** power < length):
          rest = Slice(total, const((half,)), const((2 * half,)), along)
          if length < 2 * half:
              ends = replace(repeat(0, data.rank), at, (2 * half - length,))
              rest = Pad(rest, const((*repeat(0, data.rank), *ends)))
          total = Add(Slice(total, const((0,)), const((half,)), along), rest)
      reduced = total if keepdims else Squeeze(total, along)

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [3, 7]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[10]]}

category: shape
summary: Cuts a tensor into consecutive parts along one axis.
known_as: {pytorch: [split, chunk], numpy: [split], tensorflow: [split]}
description: |
  Each output takes the next stretch of `axis`, and keeps all other dims. The lengths of the stretches add
  up to the dim of that axis, and may be 0. Where none are given, the outputs get equal shares, and their
  number must divide the dim.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: The tensor to cut.
  - name: split
    type: T
    optional: true
    description: The length of each part, as an alternative to the attribute.

outputs:
  - name: outputs...
    type: T
    variadic: true
    shape: replace(input.shape, (at,), (lengths[index],))
    value: taken(input, (at,), (range(sum(lengths[:index]), sum(lengths[:index + 1])),))
    description: The parts, in order.

attributes:
  axis:
    type: int
    computed_default: 0
    description: The axis to cut. Without it, the first.
  split:
    type: ints
    computed_default: lengths
    description: The length of each part.

let:
  at: normalize_axis(default(axis, 0), input.rank)
  total: input.shape[at]
  stated: split if split_input is None else (floor(n) for n in split_input.value)
  lengths: repeat(total // output_count, output_count) if stated is None else stated

require:
  one-length-each:
    that: len(lengths) == output_count
    message: There are {len(lengths)} lengths for {output_count} outputs.
  lengths-not-negative:
    that: all(n >= 0 for n in lengths)
    message: A part cannot have a negative length, but the lengths are {lengths}.
  lengths-add-up:
    that: stated is None or sum(stated) == total
    message: The lengths {stated} add up to {sum(stated)}, but axis {at} of {input.shape} has {total}.
  equal-parts:
    that: stated is not None or total % output_count == 0
    message: Axis {at} of {input.shape} cannot be cut into {output_count} equal parts.
    hint: give the length of each part in split.

casting: {role: moves}

draw:
  split: {keep: true}

examples:
  - title: Two halves
    attributes: {axis: 0}
    inputs:
      input: {type: float, data: [1, 2, 3, 4]}
    outputs:
      outputs...: [{type: float, data: [1, 2]}, {type: float, data: [3, 4]}]

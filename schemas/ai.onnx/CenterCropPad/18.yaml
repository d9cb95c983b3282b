category: image
summary: Brings axes to given dims by cutting or padding both ends equally.
known_as: {tensorflow: [resize_with_crop_or_pad]}
description: |
  An axis that is too long loses elements at both ends, and one that is too short gains zeros at both. If
  the difference is odd, the end of the axis loses or gains one more than its start.

types:
  T: [all_ir4]
  Tind: [int32, int64]

inputs:
  - name: input_data
    type: T
    differentiable: true
    description: The tensor to crop or pad.
  - name: shape
    type: Tind
    shape: (len(at),)
    differentiable: false
    description: The new dim of each axis in `axes`.

outputs:
  - name: output_data
    type: T
    shape: replace(input_data.shape, at, shape.value)
    differentiable: true
    description: The tensor with those dims, and its others as they were.

attributes:
  axes:
    type: ints
    computed_default: range(input_data.rank)
    description: >-
      The axes to change, each at most once. A negative one counts from the last. Without it, all of them.

let:
  at: range(input_data.rank) if axes is None else normalize_axes(axes, input_data.rank)

function:
  body: |
    along = None if axes is None else const(axes)
    target = Cast(shape, to=INT64)
    dims = Shape(input_data) if axes is None else Gather(Shape(input_data), along)
    larger = Max(dims, target)
    missing = Sub(larger, dims)
    front = Div(missing, const(2))
    padded = Pad(input_data, Concat(front, Sub(missing, front), axis=0), None, along)
    starts = Div(Sub(larger, target), const(2))
    output_data = Slice(padded, starts, Add(starts, target), along)

casting: {role: moves}

draw:
  shape: {min: 1, max: 6}

examples:
  - title: Cropping the columns and padding the rows
    inputs:
      input_data: {type: float, data: [[1, 2, 3, 4, 5]]}
      shape: {type: int64, data: [2, 2]}
    outputs:
      output_data: {type: float, data: [[2, 3], [0, 0]]}

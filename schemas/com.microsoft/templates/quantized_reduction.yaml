# The axes of a reduction.
parameters:
  data: The input that is reduced.

defines:
  reduced_shape: The shape of the result.

category: reduction

attributes:
  axes:
    type: ints
    required: true
    description: >-
      The axes whose elements are combined. A negative one counts from the last, and an empty list means
      all.
  keepdims:
    type: int
    required: true
    flag: true
    description: If 0, the reduced axes vanish from the result. If 1, each stays with a dim of 1.

let:
  at: range(data.rank) if axes == () else distinct(normalize_axis(axis, data.rank) for axis in axes)
  with_ones: (1 if i in at else d for i, d in enumerate(data.shape))
  reduced_shape: with_ones if keepdims == 1 else without_axes(data.shape, at)

# The Reduce operators from opset 11.
attributes:
  axes:
    description: >-
      The axes whose elements are combined. A negative one counts from the last. Without any, the
      whole tensor is reduced.

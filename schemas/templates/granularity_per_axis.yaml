# Adds a scale for each position of one axis to an operator that uses `granularity`.
parameters:
  x: The input that is quantized or dequantized.
  step: The input that holds the scale.
  is_single: Whether one scale serves the whole tensor, as `granularity` defines it.

defines:
  at: The attribute `axis`, counted from the front.

attributes:
  axis:
    type: int
    default: 1
    description: >-
      The axis along which the scale varies. A negative one counts from the last. It is ignored for a single
      scale.

let:
  at: normalize_axis(axis, x.rank)
  fits: is_single or step.shape == (x.shape[at],)
  wanted_shape: ("one number, or a vector that follows the attribute axis")

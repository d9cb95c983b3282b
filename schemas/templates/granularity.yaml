# The shapes of a scale and a zero point.
parameters:
  x: The input that is quantized or dequantized.
  step: The input that holds the scale.
  zero: The input that holds the zero point, or None.

defines:
  is_single: Whether one scale serves the whole tensor.

category: quantization

let:
  is_single: step.size == 1 and step.rank <= 1
  fits: is_single
  wanted_shape: ("one number")

require:
  scale-shape:
    that: fits
    message: The scale has shape {step.shape}, but for x of shape {x.shape} it must be {wanted_shape}.
  zero-point-shape:
    that: zero is None or zero.shape == step.shape or (zero.size == 1 and step.size == 1)
    message: The zero point has shape {zero.shape}, but the scale has {step.shape}.

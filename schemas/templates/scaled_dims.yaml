# Dims times factors, rounded down.
parameters:
  size: The dims.
  factors: The factor for each.

defines:
  scaled: The new dims.

category: image

let:
  # Runtimes multiply at different precisions, so a dim is sure only if both give it.
  scaled: (either(floor(d * f), floor(cast(d * f, FLOAT))) for d, f in zip(size, factors))

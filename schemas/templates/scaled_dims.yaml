# Dims times factors, rounded down. An operator names the dims `size` and the factors `factors`.
needs: [factors, size]
category: image

let:
  # Runtimes multiply at different precisions, so a dim is sure only if both give it.
  scaled: (either(floor(d * f), floor(cast(d * f, FLOAT))) for d, f in zip(size, factors))

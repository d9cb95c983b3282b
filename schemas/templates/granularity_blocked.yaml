# Adds a scale for each block to an operator that uses `granularity_per_axis`.
parameters:
  x: The input that is quantized or dequantized.
  step: The input that holds the scale.
  at: The axis along which the scale varies, as `granularity_per_axis` defines it.
  is_single: Whether one scale serves the whole tensor, as `granularity` defines it.

attributes:
  block_size:
    type: int
    default: 0
    min: 0
    description: >-
      The number of neighbours on `axis` that share a scale, or 0 for no blocks. With blocks, the scale has
      the dims of `x`, except that $d$ on `axis` becomes $\lceil d / \text{block\_size} \rceil$. Only
      the last block can be short.

let:
  blocks: replace(x.shape, (at,), (ceil_div(x.shape[at], block_size),))
  fits: is_single or step.shape == (blocks if block_size else (x.shape[at],))
  wanted_shape: blocks if block_size else "one number, or a vector that follows the attribute axis"

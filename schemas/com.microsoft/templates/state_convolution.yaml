# A convolution that looks only backward, with one filter for each channel.
parameters:
  weight: The input that holds the filters.
  taps: The length of a filter.

defines:
  reach: How many earlier steps a filter looks at.

attributes:
  activation:
    type: string
    default: none
    description: The function $f$.
    values:
      none: The identity.
      silu: The sum times its sigmoid.
      swish: Another name for `silu`.
  dilation:
    type: int
    default: 1
    min: 1
    description: The distance $d$ between the steps that a filter reads.

let:
  reach: (taps - 1) * dilation

require:
  empty-filter:
    that: taps > 0
    message: weight has shape {weight.shape}, but a filter needs at least one tap.

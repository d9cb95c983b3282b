# A window that is a sum of cosines.
category: signal

types:
  T1: [int32, int64]
  T2: [numbers, bfloat16]

inputs:
  - name: size
    type: T1
    shape: ()
    differentiable: false
    description: The length $n$ of the window, as a scalar.

outputs:
  - name: output
    type: T2
    dtype: output_datatype
    shape: (size.item,)
    differentiable: false
    description: The weights $w_0$ to $w_{n-1}$.

attributes:
  output_datatype:
    type: int
    default: 1
    element_type: true
    description: The element type of the result.
  periodic:
    type: int
    default: 1
    description: The period $p$ of the cosines.
    values:
      0: $p = n - 1$, which makes the window symmetric, as for a filter. A window of one has no value.
      1: $p = n$, which makes its copies tile, as for STFT.

draw:
  size: {min: 2, max: 12}

open:
  whole-numbers:
    when: is_integer(element_type(output_datatype))
    reason: Whether a weight next to 0 or 1 is cut to the number below.

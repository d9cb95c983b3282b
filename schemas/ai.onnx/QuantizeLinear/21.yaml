extends: 19
use: granularity_blocked
changes:
  - Adds `block_size` and `output_dtype`.
  - Accepts 4-bit integers, int16 and uint16.

types:
  T2:
    add: [int4, int16, uint4, uint16]

inputs:
  - name: y_scale
    description: >-
      The scale $s$: one number, a vector along `axis`, or one for each block.
  - name: y_zero_point
    description: The zero point $z$, in the shape of the scale and the type of the result. Without it, 0.

outputs:
  - name: y
    dtype: output_dtype if output_dtype else default(y_zero_point.dtype, UINT8)

attributes:
  output_dtype:
    type: int
    default: 0
    element_type: true
    description: The element type of the result. At 0, it is that of the zero point, or else uint8.

require:
  output-type:
    that: not output_dtype or zero is None or zero.dtype == output_dtype
    message: output_dtype is {element_type(output_dtype)}, but the zero point is {zero.dtype}.

examples:
  add:
    - title: Blocks of two
      attributes: {block_size: 2, output_dtype: 3}
      inputs:
        x: {type: float, data: [[1, 2, 10, 20]]}
        y_scale: {type: float, data: [[0.5, 5]]}
      outputs:
        y: {type: int8, data: [[2, 4, 2, 4]]}
    - title: Two types for one result
      attributes: {output_dtype: 3}
      inputs:
        x: {type: float, shape: [N]}
        y_scale: {type: float, shape: []}
        y_zero_point: {type: uint8, shape: []}
      breaks: output-type

extends: 21
changes:
  - Adds `output_dtype`.
  - Accepts float4e2m1.

types:
  T1:
    add: [float4e2m1]
  T3: [bfloat16, float, float16]

outputs:
  - name: y
    type: T3
    dtype: output_dtype if output_dtype else x_scale.dtype

attributes:
  output_dtype:
    type: int
    default: 0
    element_type: true
    description: The element type of the result, in which the product is computed. At 0, that of the scale.

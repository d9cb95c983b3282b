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

migrate:
  down_in_words: Drop `output_dtype`. If it asked for float, cast the scale to float first.
  down:
    - when: not output_dtype or surely(output_dtype == x_scale.dtype)
      set: {output_dtype: null}
    - when: output_dtype == FLOAT
      set:
        x_scale: Cast(x_scale, to=FLOAT)
        output_dtype: null
    - impossible: Before opset 23 the result has the type of the scale, and narrowing the scale would round it.

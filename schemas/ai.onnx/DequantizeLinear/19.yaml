extends: 13
changes: Accepts 8-bit floats. The scale may be a 16-bit float, and the result has its type.

types:
  T: null
  T1: [float8s, int8, int32, uint8]
  T2: [bfloat16, float, float16]

inputs:
  - name: x
    type: T1
  - name: x_scale
    type: T2
  - name: x_zero_point
    type: T1

outputs:
  - name: y
    type: T2

migrate:
  down_in_words: Cast a scale of another type to float, and cast the result back.
  down:
    - when: surely(x_scale.dtype != FLOAT)
      body: y = like(Self(x, Cast(x_scale, to=FLOAT), x_zero_point), x_scale)

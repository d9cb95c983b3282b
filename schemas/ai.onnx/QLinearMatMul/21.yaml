extends: 10
changes: Accepts 8-bit floats as factors and as the result, and 16-bit floats as scales.

types:
  TS: [bfloat16, float, float16]
  T1:
    add: [float8s]
  T2:
    add: [float8s]
  T3:
    add: [float8s]

inputs:
  - name: a_scale
    type: TS
  - name: b_scale
    type: TS
  - name: y_scale
    type: TS

migrate:
  down_in_words: Cast the three scales to float.
  down:
    - when: surely(a_scale.dtype != FLOAT)
      set:
        a_scale: Cast(a_scale, to=FLOAT)
        b_scale: Cast(b_scale, to=FLOAT)
        y_scale: Cast(y_scale, to=FLOAT)

extends: 21
changes:
  - The scale has a type of its own, in which the division is done unless `precision` names another.
  - The result may be float4e2m1.

types:
  T2: [bfloat16, float, float16, int32]
  T3: [float8s, float4e2m1, int4, int8, int16, uint4, uint8, uint16]

inputs:
  - name: y_scale
    type: T2
  - name: y_zero_point
    type: T3

outputs:
  - name: y
    type: T3

attributes:
  precision:
    type: int
    default: 0
    element_type: true
    description: The element type in which $x / s$ is computed. At 0, that of the scale.

migrate:
  down_in_words: Drop `precision`. If the division was in float, cast `x` and `y_scale` to float first.
  down:
    - when: surely(x.dtype == step.dtype and precision in (0, step.dtype))
      set: {precision: null}
    - when: surely((precision if precision else step.dtype) == FLOAT)
      set:
        x: x if x.dtype == FLOAT else Cast(x, to=FLOAT)
        y_scale: step if step.dtype == FLOAT else Cast(step, to=FLOAT)
        precision: null
    - impossible: Before opset 23 x and the scale share one type, in which they are divided.

draw:
  precision:
    among: (0, 1, 10, 11)

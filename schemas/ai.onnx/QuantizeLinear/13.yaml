extends: 10
use: granularity_per_axis
changes: Adds `axis`, for one scale at each of its positions.

inputs:
  - name: y_scale
    description: >-
      The scale $s$: one number, or a vector along `axis`.

migrate:
  down_in_words: >-
    With one scale, drop `axis`. With several, divide by them and add the zero points first, and quantize with a scale
    of 1.
  down:
    - when: surely(is_single)
      set: {axis: null}
    - when: x.dtype != FLOAT
      impossible: Before opset 13 there is one scale, and no exact way to divide an int32 by several.
    - body: |
        along = const((-1, *repeat(1, -axis - 1 if axis < 0 else x.rank - at - 1)))
        level = Div(x, Reshape(step, along))
        if zero is not None:
            level = Add(Round(level), Reshape(Cast(zero, to=FLOAT), along))
        y = Self(level, const(1.0), const(0, default(zero.dtype, UINT8)))

draw:
  y_scale:
    shapes: ((), x.shape[axis:][:1])
    among: (0.001953125, 0.125, 0.25, 0.5, 1, 2, 3)

examples:
  add:
    - title: One scale for each row
      attributes: {axis: 0}
      inputs:
        x: {type: float, data: [[1, 2], [10, 20]]}
        y_scale: {type: float, data: [0.5, 5]}
        y_zero_point: {type: int8, data: [0, 0]}
      outputs:
        y: {type: int8, data: [[2, 4], [2, 4]]}

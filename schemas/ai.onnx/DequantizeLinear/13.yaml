extends: 10
use: granularity_per_axis
changes: Adds `axis`, for one scale at each of its positions.

inputs:
  - name: x_scale
    description: >-
      The scale $s$: one number, or a vector along `axis`.

migrate:
  down_in_words: >-
    With one scale, drop `axis`. With several, dequantize with a scale of 1, subtract the zero points and multiply
    by the scales.
  down:
    - when: surely(is_single)
      set: {axis: null}
    - body: |
        along = const((-1, *repeat(1, -axis - 1 if axis < 0 else x.rank - at - 1)))
        # A Cast would let onnxruntime fold weights into floats, which it then quantizes anew with one scale.
        steps = Self(x, const(1.0))
        if zero is not None:
            steps = Sub(steps, Reshape(Cast(zero, to=FLOAT), along))
        y = Mul(steps, Reshape(step, along))

draw:
  x_scale:
    shapes: ((), x.shape[axis:][:1])
    among: (0.125, 0.25, 0.5, 1, 2, 3)

examples:
  add:
    - title: One scale for each row
      attributes: {axis: 0}
      inputs:
        x: {type: int8, data: [[2, 4], [2, 4]]}
        x_scale: {type: float, data: [0.5, 5]}
      outputs:
        y: {type: float, data: [[1, 2], [10, 20]]}

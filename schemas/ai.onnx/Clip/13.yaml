extends: 12
changes: Accepts bfloat16, and settles that `max` wins where the bounds cross.
description: |
  With $l$ as `min` and $h$ as `max`, each element $x$ becomes

  $$y = \min(\max(x, l), h)$$

  So if $l > h$, every element becomes $h$. An absent bound turns an infinity into a finite number in
  onnxruntime, while the function body lets it pass.

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true
  - name: min
    differentiable: false
  - name: max
    differentiable: false

outputs:
  - name: output
    differentiable: true

function:
  body: |
    # Squeeze keeps a bound of shape (1,) from adding an axis to a scalar.
    above = input if min is None else Max(input, Squeeze(min) if surely(min.rank > 0) else min)
    output = above if max is None else Min(above, Squeeze(max) if surely(max.rank > 0) else max)

examples:
  add:
    - title: Bounds that cross
      inputs:
        input: {type: float, data: [-2, 3, 8]}
        min: {type: float, data: 5}
        max: {type: float, data: 1}
      outputs:
        output: {type: float, data: [1, 1, 1]}

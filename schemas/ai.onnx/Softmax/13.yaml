extends: 11
use: [softmax_single_axis, migrate_softmax_single_axis]
changes:
  - note: Works along `axis` alone, not along all axes from it on, and its default is -1 instead of 1.
    alters_result_when: any(d != 1 for d in formerly_joined)
  - Accepts bfloat16.
description: |
  The scores $x_i$ whose positions differ only on `axis` become

  $$y_i = \frac{e^{x_i}}{\sum_j e^{x_j}}$$

  Adding one number to all of them changes nothing. Beside a finite score, one of $-\infty$ gives 0.

function:
  body: |
    # Taking the peak out changes nothing, and keeps Exp from overflowing.
    along = const((axis,))
    peak = ReduceMax(input, axes=(axis,)) if opset < 18 else ReduceMax(input, along)
    powers = Exp(Sub(input, peak))
    output = Div(powers, ReduceSum(powers, along))

instead:
  - when: known(input.rank) and axis % input.rank != input.rank - 1
    body: |
      swapped = replace(range(input.rank), (axis % input.rank, input.rank - 1), (input.rank - 1, axis % input.rank))
      output = Transpose(Self(Transpose(input, perm=swapped), axis=-1), perm=swapped)

examples:
  add:
    - title: Along a middle axis
      attributes: {axis: 1}
      inputs:
        input: {type: float, data: [[[1, 2], [3, 4]]]}
      outputs:
        output: {type: float, data: [[[0.1192, 0.1192], [0.8808, 0.8808]]]}

extends: 11
use: [softmax_single_axis, migrate_softmax_single_axis]
changes:
  - note: Works along `axis` alone, not along all axes from it on, and its default is -1 instead of 1.
    alters_result_when: any(d != 1 for d in formerly_joined)
  - Accepts bfloat16.
description: |
  The scores $x_i$ whose positions differ only on `axis` become

  $$y_i = x_i - \ln \sum_j e^{x_j}$$

  This is the logarithm of what Softmax gives, and stays finite where that would round to 0.

function:
  body: |
    # Taking the peak out changes nothing, and keeps Exp from overflowing.
    is_narrow = input.dtype in (FLOAT16, BFLOAT16)
    scores = Cast(input, to=FLOAT) if surely(is_narrow) else input
    along = const((axis,))
    peak = ReduceMax(scores, axes=(axis,)) if opset < 18 else ReduceMax(scores, along)
    shifted = Sub(scores, peak)
    logarithms = Sub(shifted, Log(ReduceSum(Exp(shifted), along)))
    output = Cast(logarithms, to=input.dtype) if surely(is_narrow) else logarithms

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
        output: {type: float, data: [[[-2.1269, -2.1269], [-0.1269, -0.1269]]]}

extends: 11
use: [softmax_single_axis, migrate_softmax_single_axis]
changes:
  - note: Works along `axis` alone, not along all axes from it on, and its default is -1 instead of 1.
    alters_result_when: any(d != 1 for d in formerly_joined)
  - Accepts bfloat16.
description: |
  The scores $x_i$ whose positions differ only on `axis` become

  $$y_i = \begin{cases} 1 & \text{if } i = \operatorname{argmax}_j x_j \\ 0 & \text{otherwise} \end{cases}$$

  Of several equal greatest scores, only the first gets the 1.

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
        output: {type: float, data: [[[0, 0], [1, 1]]]}

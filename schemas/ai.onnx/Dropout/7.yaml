extends: 6
changes:
  - note: Drops `is_test`. The runtime picks the mode, so a node without it no longer asks for training.
    alters_result_when: ratio != 0
description: |
  In training, a mask $m$ is drawn with one entry for each element $x$: 0 with probability `ratio`,
  and else 1. The elements that survive are scaled up, so that the expected value stays $x$:

  $$y = \frac{m \, x}{1 - \mathit{ratio}}$$

  In inference, $y = x$. The node does not say which of the two applies: the runtime decides.

outputs:
  - name: mask
    shape: data.shape
    description: The mask $m$, in the shape of `data`.

attributes:
  is_test: null

migrate:
  up_in_words: Drop `is_test`.
  up:
    - when: is_test or ratio == 0
      set: {is_test: null}
    - impossible: Without is_test the node asks for training, which from opset 7 on only the runtime can pick.
  down_in_words: Set `is_test` to 1.
  down:
    - when: wanted(mask)
      impossible: Before opset 7 Dropout gives no mask outside training.
    - set: {is_test: 1}

instead:
  - when: not wanted(mask)
    body: output = Identity(data)

open:
  random: null

examples:
  add:
    - title: Outside training, nothing changes
      inputs:
        data: {type: float, data: [1, 2, 3]}
      outputs:
        output: {type: float, data: [1, 2, 3]}

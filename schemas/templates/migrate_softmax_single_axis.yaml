# Softmax, LogSoftmax and Hardmax between opsets 12 and 13.
parameters:
  input: The input that holds the scores.
  axis: The axis along which they compete.
  formerly_joined: The dims that a row of the flattened input spans besides `axis`.

migrate:
  up_in_words: >-
    If the axes after `axis` all have length 1, keep the node, with its `axis` written out where the new default would
    mean another. Otherwise flatten the input at `axis`, work along the last axis, and reshape the result to the
    input's shape.
  up:
    - when: surely(all(d == 1 for d in formerly_joined))
      unchanged: A row has just the one axis.
    - when: surely(all(d == 1 for d in input.shape[axis:][1:]))
      set: {axis: axis}
    - opset: 14
      body: |
        rows = Flatten(input, axis=axis)
        output = Reshape(Self(rows, axis=-1), Shape(input), allowzero=1)
  down_in_words: >-
    If the axes after `axis` all have length 1, keep the node, with its `axis` written out where the old default would
    mean another. Otherwise swap that axis with the last one by a Transpose, before and after the node.
  down:
    - when: surely(all(d == 1 for d in formerly_joined) and (given(axis) or input.rank > 1))
      unchanged: A row has just the one axis.
    - when: surely(axis == -1 or all(d == 1 for d in input.shape[axis:][1:]))
      set: {axis: axis}
    - body: |
        last = input.rank - 1
        at = normalize_axis(axis, input.rank)
        swapped = replace(range(input.rank), (at, last), (last, at))
        output = Transpose(Self(Transpose(input, perm=swapped), axis=last), perm=swapped)

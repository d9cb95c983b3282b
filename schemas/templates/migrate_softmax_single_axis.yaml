# Softmax, LogSoftmax and Hardmax between opsets 12 and 13.
parameters:
  input: The input that holds the scores.
  axis: The axis along which they compete.
  formerly_joined: The dims that a row of the flattened input spans besides `axis`.

migrate:
  up:
    - when: surely(all(d == 1 for d in formerly_joined))
      unchanged: A row has just the one axis.
    - when: surely(all(d == 1 for d in input.shape[axis:][1:]))
      set: {axis: axis}
    - opset: 14
      body: |
        rows = Flatten(input, axis=axis)
        output = Reshape(Self(rows, axis=-1), Shape(input), allowzero=1)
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

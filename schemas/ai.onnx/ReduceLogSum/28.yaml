extends: 18
changes: No longer accepts integers.

types:
  T:
    remove: [wide_integers]

function:
  body: |
    reduced = Log(ReduceSum(data, axes, keepdims=keepdims, noop_with_empty_axes=noop_with_empty_axes))

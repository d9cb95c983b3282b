# The Reduce operators that also map each element, when `axes` becomes an input.
parameters:
  data: The input that is reduced.
  listed: The axes as the node lists them.
  noop_with_empty_axes: The attribute by which an empty list reduces nothing.

migrate:
  down_in_words: >-
    Move `axes`, which must be a constant, to the attribute, and drop `noop_with_empty_axes`. If that flag left every
    axis alone, add an axis of length 1 and reduce over it.
  down:
    - when: noop_with_empty_axes and surely(len(listed) == 0)
      body: reduced = Self(Unsqueeze(data, const((0,))), axes=(0,), keepdims=0)
    - when: surely(len(listed) == 0)
      set: {axes: null}
    - set: {noop_with_empty_axes: null}

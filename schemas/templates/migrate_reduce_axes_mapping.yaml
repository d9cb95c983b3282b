# The Reduce operators that also map each element, when `axes` becomes an input.
needs: [data, listed, noop_with_empty_axes]

migrate:
  down:
    - when: noop_with_empty_axes and surely(len(listed) == 0)
      body: reduced = Self(Unsqueeze(data, const((0,))), axes=(0,), keepdims=0)
    - when: surely(len(listed) == 0)
      set: {axes: null}
    - set: {noop_with_empty_axes: null}

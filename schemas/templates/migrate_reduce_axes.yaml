# The Reduce operators whose result for one element is that element, when `axes` becomes an input.
needs: [data, listed, noop_with_empty_axes]

migrate:
  down:
    - when: noop_with_empty_axes and surely(len(listed) == 0)
      body: reduced = Identity(data)
    - when: surely(len(listed) == 0)
      set: {axes: null}
    - set: {noop_with_empty_axes: null}

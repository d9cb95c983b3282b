extends: 11
use: same_padding
changes: Accepts int8 and uint8.

types:
  T:
    add: [int8, uint8]

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
  - name: Indices
    differentiable: false

migrate:
  down_in_words: Cast integers to float, and cast the result back.
  down:
    - when: surely(is_integer(X.dtype))
      body: |
        largest, Indices = Self(Cast(X, to=FLOAT))
        Y = like(largest, X)

instead:
  - when: has_same_pads
    set: {auto_pad: null, pads: same_pads, ceil_mode: null}
  - when: auto_pad == "VALID" and rounding_is_idle
    set: {auto_pad: null, ceil_mode: null}
  - when: auto_pad == "NOTSET" and any(p != 0 for p in (*before, *ends)) and not wanted(Indices)
    body: |
      lowest = -128 if X.dtype == INT8 else 0 if X.dtype == UINT8 else -inf
      padded = Pad(X, const((0, 0, *before, 0, 0, *ends)), like(lowest, X))
      Y = Self(padded, pads=None, ceil_mode=None)
  # On each axis in turn, the largest of one slice for each place in the window.
  - when: >-
      not (is_same or wanted(Indices)) and all(p == 0 for p in (*before, *ends))
      and is_dilated and sum(kernel) <= 64
    opset: 13
    body: |
      Y = X
      for i, gap in enumerate(gaps):
          parts = ()
          for tap in range(kernel[i]):
              end = (tap + 1 - kernel[i]) * gap if tap + 1 < kernel[i] else 2147483647
              parts = (*parts, Slice(Y, const((tap * gap,)), const((end,)), const((2 + i,)), const((stride[i],))))
          Y = Max(*parts) if len(parts) > 1 else parts[0]

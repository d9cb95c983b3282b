extends: 1
use: same_padding
changes: >-
  Spells out the defaults of `strides` and `dilations`, and the size that `auto_pad` gives with a stride.

inputs:
  - name: X
    differentiable: true
  - name: W
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: Y
    differentiable: true

instead:
  - when: has_same_pads
    set: {auto_pad: null, pads: same_pads}
  - when: auto_pad == "VALID"
    set: {auto_pad: null}
  - when: any(p != 0 for p in default(pads, ()))
    body: Y = Self(Pad(X, const((0, 0, *before, 0, 0, *after))), W, B, pads=None)
  # SAME padding, worked out while the model runs.
  - when: is_same and not known(same_pads) and all(n >= s for n, s in zip(span, stride))
    body: |
      one, lengths, steps = const(1), const((1, 1, *span)), const((1, 1, *stride))
      total = Sub(Sub(lengths, one), Mod(Sub(Shape(X), one), steps))
      half = Div(total, const(2))
      sides = (half, Sub(total, half)) if auto_pad == "SAME_UPPER" else (Sub(total, half), half)
      Y = Self(Pad(X, Concat(*sides, axis=0)), W, B, auto_pad=None)

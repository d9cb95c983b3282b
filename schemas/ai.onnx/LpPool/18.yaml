extends: 11
use: [pooling_ceil, pooling_dilations, migrate_ceil_mode, same_padding]
changes: Adds `ceil_mode` and `dilations`.

migrate:
  down_in_words: >-
    Drop `dilations` and `ceil_mode`. Where rounding up added a window, pad the end for it. If the window had gaps,
    add up the powers by a Conv with ones.
  down:
    - when: is_dilated and (is_same or (ceil_mode and auto_pad == "VALID"))
      impossible: Runtimes disagree on where a dilated window lies under this auto_pad.
    - when: is_dilated
      body: |
        wide = DOUBLE if X.dtype == DOUBLE else FLOAT
        powers = Pow(Abs(X if X.dtype == wide else Cast(X, to=wide)), const(p, wide))
        filters = Expand(const(1, wide), const((c, 1, *kernel)))
        sums = Conv(powers, filters, group=c, dilations=dilations, strides=strides, pads=(*before, *ends))
        norms = Pow(sums, const(1 / p, wide))
        Y = norms if X.dtype == wide else like(norms, X)
    - when: rounding_is_idle
      set: {ceil_mode: null, dilations: null}
    - when: auto_pad == "VALID"
      impossible: Runtimes disagree on what ceil_mode does when auto_pad is VALID.
    - set:
        pads: (*before, *ends)
        ceil_mode: null
        dilations: null

instead:
  - when: has_same_pads
    set: {auto_pad: null, pads: same_pads, ceil_mode: null}
  - when: auto_pad == "VALID" and rounding_is_idle
    set: {auto_pad: null, ceil_mode: null}
  - when: auto_pad == "NOTSET" and any(each != 0 for each in (*before, *ends)) and p > 0
    body: Y = Self(Pad(X, const((0, 0, *before, 0, 0, *ends))), pads=None, ceil_mode=None)

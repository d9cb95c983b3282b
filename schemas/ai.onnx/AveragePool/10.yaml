extends: 7
use: [pooling_ceil, migrate_ceil_mode]
changes: Adds `ceil_mode`.

migrate:
  down_in_words: >-
    Drop `ceil_mode`. Where rounding up added a window, pad the end by as much as that window needs. Padding that
    counts then goes into a Pad before the node.
  down:
    - when: rounding_is_idle
      set: {ceil_mode: null}
    - when: auto_pad == "VALID"
      impossible: Runtimes disagree on what ceil_mode does when auto_pad is VALID.
    - when: count_include_pad and any(p != 0 for p in default(pads, ()))
      body: Y = Self(Pad(X, pads=(0, 0, *before, 0, 0, *after)), pads=overhang, count_include_pad=None)
    - set:
        pads: (*before, *ends)
        ceil_mode: null
        count_include_pad: null

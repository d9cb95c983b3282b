extends: 1
use: [pooling_ceil, pooling_dilations, migrate_ceil_mode]
changes: Adds `ceil_mode` and `dilations`.
migrate:
  down:
    - when: is_dilated or drops_a_window
      impossible: The window has the gaps {gaps}, and its last position reaches {overhang} further.
    - when: rounding_is_idle
      set: {ceil_mode: null, dilations: null}
    - set:
        pads: (*before, *ends)
        ceil_mode: null
        dilations: null

extends: 11
use: [pooling_dilations, same_padding]
changes: Adds `dilations`.

migrate:
  down_in_words: >-
    Drop `dilations`. If the window had gaps, add up each window by a Conv with ones, and divide by its number of
    elements.
  down:
    - when: not is_dilated
      set: {dilations: null}
    - when: is_same or (ceil_mode and auto_pad == "VALID")
      impossible: Runtimes disagree on where a dilated window lies under this auto_pad.
    - body: |
        # A convolution with ones adds up each window. Over an image of ones, it counts the elements.
        wide = DOUBLE if X.dtype == DOUBLE else FLOAT
        x = X if X.dtype == wide else Cast(X, to=wide)
        ones = const(repeat(1, prod(kernel)), wide, (1, 1, *kernel))
        filters = Expand(ones, const((c, 1, *kernel)))
        sums = Conv(x, filters, group=c, dilations=dilations, strides=strides, pads=(*before, *ends))
        extent = Gather(Shape(X), const(range(2, k + 2)))
        if count_include_pad:
            extent = Add(extent, const(b + e for b, e in zip(before, after)))
        image = Expand(const(1, wide), Concat(const((1, 1)), extent, axis=0))
        uncounted = overhang if count_include_pad else (*before, *ends)
        means = Div(sums, Conv(image, ones, dilations=dilations, strides=strides, pads=uncounted))
        Y = means if X.dtype == wide else like(means, X)

instead:
  - when: has_same_pads
    set: {auto_pad: null, pads: same_pads, ceil_mode: null}
  - when: auto_pad == "VALID" and rounding_is_idle
    set: {auto_pad: null, ceil_mode: null}
  - when: given(count_include_pad) and not is_same and all(p == 0 for p in default(pads, ()))
    set: {count_include_pad: null}
  # Padding that counts is zeros. What `ceil_mode` adds to it does not count.
  - when: auto_pad == "NOTSET" and count_include_pad and any(p != 0 for p in default(pads, ()))
    body: |
      # With a plain zero, onnxruntime's optimizer would move the padding back into the pool.
      amounts = const((0, 0, *before, 0, 0, *(min(old, new) for old, new in zip(after, ends))))
      padded = Pad(X, amounts, like(-0.0, X))
      Y = Self(padded, pads=(max(p, 0) for p in overhang), ceil_mode=None, count_include_pad=None)
  # Where it does not count, divide by the share of each window that lies on the data.
  - when: auto_pad == "NOTSET" and any(p != 0 for p in (*before, *ends)) and not count_include_pad
    body: |
      amounts, zero = const((0, 0, *before, 0, 0, *ends)), like(-0.0, X)
      ones = Expand(like(1, X), const((1, 1, *size)) if known(size) else Shape(X))
      share = Self(Pad(ones, amounts, zero), pads=None, ceil_mode=None)
      Y = Div(Self(Pad(X, amounts, zero), pads=None, ceil_mode=None), share)

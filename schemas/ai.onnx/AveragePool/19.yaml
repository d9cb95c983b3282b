extends: 11
use: pooling_dilations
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

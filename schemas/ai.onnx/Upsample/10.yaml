extends: 9
changes: Use Resize, which can also shrink.
deprecated: true

migrate:
  up_in_words: Use Resize, with the same scales and mode.
  up:
    - when: known(factors) or mode == "linear"
      body: Y = Resize(X, scales, mode=mode)
    # The factors enlarge, which only a later Resize can be told.
    - opset: 13
      body: Y = Resize(X, None, scales, coordinate_transformation_mode="asymmetric", nearest_mode="floor")

extends: 18
changes: Adds the mapping `half_pixel_symmetric`.

attributes:
  coordinate_transformation_mode:
    values:
      half_pixel_symmetric: >-
        As `half_pixel`, plus $(d - m / f) / 2$. This shares between both ends what rounding the new dim
        cuts off.

migrate:
  down_in_words: Write `half_pixel_symmetric` as `half_pixel`, which is the same where no fraction of a dim is cut off.
  down:
    # The shift that makes it symmetric is 0 where no fraction of a dim is cut off.
    - when: >-
        coordinate_transformation_mode == "half_pixel_symmetric"
        and surely(
          keep_aspect_ratio_policy == "stretch" if by_sizes
          else all(f == floor(f) or known(d) and d * f == floor(d * f) for d, f in zip(size, factors))
        )
      set: {coordinate_transformation_mode: '"half_pixel"'}
    - when: coordinate_transformation_mode == "half_pixel_symmetric"
      impossible: Before opset 19 there is no half_pixel_symmetric, and it may differ from half_pixel here.

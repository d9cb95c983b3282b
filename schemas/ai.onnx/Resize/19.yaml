extends: 18
changes: Adds the mapping `half_pixel_symmetric`.

attributes:
  coordinate_transformation_mode:
    values:
      half_pixel_symmetric: >-
        As `half_pixel`, plus $(d - m / f) / 2$. This shares between both ends what rounding the new dim
        cuts off.

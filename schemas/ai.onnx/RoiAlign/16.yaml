extends: 10
changes: TODO

attributes:
  coordinate_transformation_mode:
    type: string
    default: half_pixel
    description: TODO

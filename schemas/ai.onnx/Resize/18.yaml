extends: 13
changes: TODO

attributes:
  antialias:
    type: int
    default: 0
    description: TODO
  axes:
    type: ints
    description: TODO
  keep_aspect_ratio_policy:
    type: string
    default: stretch
    description: TODO

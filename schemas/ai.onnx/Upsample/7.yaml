extends: 1
changes: TODO
experimental: null

types:
  T: [all_ir3]

attributes:
  height_scale: null
  width_scale: null
  scales:
    type: floats
    required: true
    description: TODO

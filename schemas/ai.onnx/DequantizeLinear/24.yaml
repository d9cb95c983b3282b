extends: 23
changes: Accepts float8e8m0 for the scale. The result cannot have that type, so it needs `output_dtype`.

types:
  T2:
    add: [float8e8m0]

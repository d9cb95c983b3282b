extends: 25
changes: Accepts 6-bit floats.

types:
  T3:
    add: [float6e2m3, float6e3m2]

extends: 25
changes: Accepts float6e2m3 and float6e3m2.

types:
  T1:
    add: [float6e2m3, float6e3m2]
  T2:
    add: [float6e2m3, float6e3m2]

extends: 25
changes: TODO

types:
  T3:
    add: [float6e2m3, float6e3m2]

extends: 21
changes: TODO

types:
  T:
    add: [float4e2m1]

extends: 21
changes: Accepts float4e2m1.

types:
  T:
    add: [float4e2m1]

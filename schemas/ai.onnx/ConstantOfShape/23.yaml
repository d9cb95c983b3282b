extends: 21
changes: Accepts float4e2m1.

types:
  T2:
    add: [float4e2m1]

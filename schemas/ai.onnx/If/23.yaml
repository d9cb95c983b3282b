extends: 21
changes: Accepts float4e2m1.

types:
  V:
    add: [float4e2m1, seq(float4e2m1), optional(float4e2m1)]

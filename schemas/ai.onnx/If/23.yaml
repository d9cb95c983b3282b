extends: 21
changes: TODO

types:
  V:
    add: [float4e2m1, seq(float4e2m1), optional(float4e2m1)]

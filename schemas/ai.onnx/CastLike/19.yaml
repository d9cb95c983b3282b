extends: 15
changes: Accepts the four signed 8-bit float types, and adds `saturate` for conversions to them.

types:
  T1:
    add: [float8s]
  T2:
    add: [float8s]

attributes:
  saturate:
    type: int
    default: 1
    flag: true
    description: If not 0, a number too large for an 8-bit float type becomes that type's largest, with its sign.

function:
  body: |
    output = Cast(input, to=target_type.dtype, saturate=saturate)

migrate:
  down: A node that sets `saturate` becomes a Cast.

draw:
  saturate: {that: saturate or FLOAT8E4M3FN <= target_type.dtype <= FLOAT8E5M2FNUZ}

extends: 23
changes:
  - Accepts float8e8m0, and adds `round_mode` for conversions to it.
  - note: With `saturate`, an infinity becomes the largest value of a `fnuz` type, where it became NaN.
    alters_result_when: >-
      saturate and target_type.dtype in (FLOAT8E4M3FNUZ, FLOAT8E5M2FNUZ)
      and input.dtype in (FLOAT16, BFLOAT16, FLOAT, DOUBLE, FLOAT8E5M2, STRING)

types:
  T1:
    add: [float8e8m0]
  T2:
    add: [float8e8m0]

attributes:
  round_mode:
    type: string
    default: up
    description: Which power of two a number becomes in float8e8m0. Other types ignore it.
    values:
      up: The next one away from zero.
      down: The next one toward zero.
      nearest: The closer one, and the larger in a tie.
  saturate:
    description: >-
      If not 0, a number too large for an 8-bit float type becomes that type's largest, with its sign, and
      one too small for float8e8m0 becomes its least. Other types ignore it.

function:
  body: |
    output = Cast(input, to=target_type.dtype, saturate=saturate, round_mode=round_mode)

migrate:
  up: A node whose result would change becomes a Cast.
  down: A node whose result would change, or that sets `round_mode`, becomes a Cast.

draw:
  round_mode:
    that: round_mode == "up" or target_type.dtype == FLOAT8E8M0

rulings:
  onnxruntime-round-mode:
    wrong: [onnxruntime]
    when: target_type.dtype == FLOAT8E8M0 and round_mode != "up"
    reason: It rounds up whatever `round_mode` says.

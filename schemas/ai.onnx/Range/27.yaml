extends: 11
changes: Accepts float16 and bfloat16, and adds `stash_type` for the precision in which they are computed.

types:
  T:
    add: [bfloat16, float16]

attributes:
  stash_type:
    type: int
    default: 1
    element_type: true
    description: >-
      The type in which float16 and bfloat16 numbers are computed, before they are rounded to their own.
      Other types ignore it.

function:
  body: |
    is_narrow = start.dtype in (FLOAT16, BFLOAT16)
    working_type = stash_type if is_narrow else start.dtype
    distance = Sub(Cast(limit, to=DOUBLE), Cast(start, to=DOUBLE))
    quotient = Max(Div(distance, Cast(delta, to=DOUBLE)), const(0.0, DOUBLE))
    dims = Reshape(Cast(Ceil(quotient), to=INT64), const((1,)))
    positions = Cast(CumSum(Expand(const(1), dims), const(0), exclusive=1), to=working_type)
    if is_narrow:
        offsets = Mul(positions, Cast(delta, to=working_type))
        output = Cast(Add(Cast(start, to=working_type), offsets), to=start.dtype)
    else:
        output = Add(start, Mul(positions, delta))

migrate:
  down_in_words: Drop `stash_type`. The types that this version added cannot go down.
  down:
    - set: {stash_type: null}

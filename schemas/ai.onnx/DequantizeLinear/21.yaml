extends: 19
use: granularity_blocked
changes:
  - Adds `block_size`.
  - Accepts 4-bit integers, int16 and uint16.

types:
  T1:
    add: [int4, int16, uint4, uint16]

inputs:
  - name: x_scale
    description: >-
      The scale $s$: one number, a vector along `axis`, or one for each block.

migrate:
  down_in_words: >-
    Drop `block_size`. For blocks, gather each element's scale and zero point, then subtract and multiply. Widen
    16-bit integers to int32, and subtract their zero point there.
  down:
    - when: block_size and not surely(is_single)
      body: |
        block = Div(Range(const(0), Gather(Shape(x), const(axis)), const(1)), const(block_size))
        # A Cast would let onnxruntime fold weights into floats, which it then quantizes anew with one scale.
        steps = DequantizeLinear(Cast(x, to=INT32) if x.dtype in (INT16, UINT16) else x, const(1.0))
        if zero is not None:
            steps = Sub(steps, Gather(Cast(zero, to=FLOAT), block, axis=axis))
        if step.dtype == FLOAT:
            y = Mul(steps, Gather(step, block, axis=axis))
        else:
            y = like(Mul(steps, Gather(Cast(step, to=FLOAT), block, axis=axis)), step)
    - when: surely(x.dtype in (INT16, UINT16))
      body: |
        steps = Cast(x, to=INT32)
        if zero is not None:
            along = const(() if surely(is_single) else (-1, *repeat(1, x.rank - at - 1)), INT64)
            steps = Sub(steps, Reshape(Cast(zero, to=INT32), along))
        y = Self(steps, x_scale)
    - set: {block_size: null}

draw:
  x_scale:
    shapes: (blocks,) if block_size else ((), x.shape[axis:][:1])

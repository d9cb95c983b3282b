extends: 19
use: granularity_blocked
changes:
  - Adds `block_size` and `output_dtype`.
  - Accepts 4-bit integers, int16 and uint16.

types:
  T2:
    add: [int4, int16, uint4, uint16]

inputs:
  - name: y_scale
    description: >-
      The scale $s$: one number, a vector along `axis`, or one for each block.
  - name: y_zero_point
    description: The zero point $z$, in the shape of the scale and the type of the result. Without it, 0.

outputs:
  - name: y
    dtype: output_dtype if output_dtype else default(y_zero_point.dtype, UINT8)

attributes:
  output_dtype:
    type: int
    default: 0
    element_type: true
    description: The element type of the result. At 0, it is that of the zero point, or else uint8.

let:
  code: element_type(output_dtype) if output_dtype else default(zero.dtype, UINT8)
  is_blocked: block_size and not surely(is_single)

require:
  output-type:
    that: not output_dtype or zero is None or zero.dtype == output_dtype
    message: output_dtype is {element_type(output_dtype)}, but the zero point is {zero.dtype}.

migrate:
  down_in_words: >-
    Drop `block_size` and `output_dtype`, and give the type by a zero point instead. For blocks or 16-bit integers,
    divide, round, add the zero point, clip and cast with other operators.
  down:
    - when: surely(x.dtype == FLOAT and (code in (INT16, UINT16) or (is_blocked and code in (INT8, UINT8))))
      body: |
        parameters = (step,) if zero is None else (step, Cast(zero, to=FLOAT))
        if is_blocked:
            block = Div(Range(const(0), Gather(Shape(x), const(axis)), const(1)), const(block_size))
            parameters = (Gather(each, block, axis=axis) for each in parameters)
        else:
            along = const(() if surely(is_single) else (-1, *repeat(1, x.rank - at - 1)), INT64)
            parameters = (Reshape(each, along) for each in parameters)
        level = Round(Div(x, parameters[0]))
        if zero is not None:
            level = Add(level, parameters[1])
        least = -2 ** (bits(code) - 1) if code in (INT8, INT16) else 0
        y = Cast(Clip(level, const(least, FLOAT), const(least + 2 ** bits(code) - 1, FLOAT)), to=code)
    - when: is_blocked
      impossible: Before opset 21 there are no blocks, and only a float that becomes an integer can do without.
    - when: zero is None and code != UINT8
      set:
        y_zero_point: Cast(ConstantOfShape(Shape(step)), to=code)
        output_dtype: null
        block_size: null
    - set: {output_dtype: null, block_size: null}

draw:
  y_scale:
    shapes: (blocks,) if block_size else ((), x.shape[axis:][:1])
    among: (0.001953125, 0.125, 0.25, 0.5, 1, 2, 3) if saturate else (0.001953125,)
  saturate: {that: saturate or FLOAT8E4M3FN <= code <= FLOAT8E5M2FNUZ}
  output_dtype:
    among: (17, 18, 19, 20) if not saturate else None

rulings:
  onnxruntime-blocks-saturate:
    wrong: [onnxruntime]
    when: is_blocked and not saturate
    reason: With a scale for each block it saturates all the same.

examples:
  add:
    - title: Blocks of two
      attributes: {block_size: 2, output_dtype: 3}
      inputs:
        x: {type: float, data: [[1, 2, 10, 20]]}
        y_scale: {type: float, data: [[0.5, 5]]}
      outputs:
        y: {type: int8, data: [[2, 4, 2, 4]]}
    - title: Two types for one result
      attributes: {output_dtype: 3}
      inputs:
        x: {type: float, shape: [N]}
        y_scale: {type: float, shape: []}
        y_zero_point: {type: uint8, shape: []}
      breaks: output-type

extends: 2
changes:
  - The amounts and the constant are inputs instead of attributes.
  - Accepts all integer types.

types:
  T:
    add: [integers]

inputs:
  - name: pads
    type: int64
    shape: (_,)
    description: The amounts, two for each axis.
  - name: constant_value
    type: T
    optional: true
    description: The one element that the mode `constant` fills in. Without it, zero.

attributes:
  pads: null
  value: null

let:
  amounts: pads.value

require:
  one-constant:
    that: constant_value is None or mode != "constant" or constant_value.size <= 1
    message: constant_value must be one element, but has the shape {constant_value.shape}.

migrate:
  up_in_words: Give `pads` as an input, and `value` as the input `constant_value`, in the type of the data.
  up:
    - set:
        constant_value: like(value, data) if given(value) and mode == "constant" else None
        value: null
  down_in_words: >-
    Move the constants `pads` and `constant_value` to the attributes `pads` and `value`. Cast integers of up to 32
    bits to double and back.
  down:
    - when: not known(amounts)
      impossible: Before opset 11 the amounts of Pad are an attribute, but these are not known before the model runs.
    - when: is_integer(data.dtype) and bits(data.dtype) < 64
      opset: 11
      body: |
        fill = None if constant_value is None else Cast(constant_value, to=DOUBLE)
        output = like(Self(Cast(data, to=DOUBLE), pads, fill), data)
    - when: constant_value is None or mode != "constant" or surely(constant_value.size == 0)
      set: {constant_value: null}
    - when: surely(cast(constant_value.item, FLOAT) == constant_value.item)
      set: {value: constant_value.item, constant_value: null}
    - impossible: Before opset 11 the constant of Pad is a 32-bit attribute, which this one may not fit.

casting: {role: moves}

draw:
  constant_value:
    shapes: ((),)

examples:
  - title: A column of nines on the left
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      pads: {type: int64, data: [0, 1, 0, 0]}
      constant_value: {type: float, data: 9}
    outputs:
      output: {type: float, data: [[9, 1, 2], [9, 3, 4]]}
  - title: Mirroring both ends
    attributes: {mode: reflect}
    inputs:
      data: {type: float, data: [1, 2, 3]}
      pads: {type: int64, data: [2, 2]}
    outputs:
      output: {type: float, data: [3, 2, 1, 2, 3, 2, 1]}
  - title: Each axis has two amounts
    inputs:
      data: {type: float, shape: [2, 3]}
      pads: {type: int64, data: [1, 1]}
    breaks: two-amounts-each
  - title: An empty axis has no edge
    attributes: {mode: edge}
    inputs:
      data: {type: float, shape: [0]}
      pads: {type: int64, data: [1, 1]}
    breaks: something-to-copy
  - title: The constant is one element
    inputs:
      data: {type: float, shape: [2]}
      pads: {type: int64, data: [1, 1]}
      constant_value: {type: float, shape: [2]}
    breaks: one-constant

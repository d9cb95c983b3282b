extends: 6
changes:
  - The attributes `min` and `max` become optional inputs.
  - note: An absent bound is the limit of the element type, and no longer that of a 32-bit float.
    alters_result_when: input.dtype == DOUBLE and min is None and max is None

inputs:
  - name: min
    type: T
    optional: true
    description: The lower bound $l$, a scalar. Without it, the least finite number of the type.
  - name: max
    type: T
    optional: true
    description: The upper bound $h$, a scalar. Without it, the greatest finite number of the type.

attributes:
  max: null
  min: null

let:
  low: min.item
  high: max.item

require:
  scalar-bounds:
    that: all(bound.size == 1 for bound in (min, max) if bound is not None)
    message: >-
      Each bound must be a single number, but their shapes are {(bound.shape for bound in (min, max) if
      bound is not None)}.
    hint: use Max and Min for bounds that vary by position.

migrate:
  up_in_words: Give `min` and `max` as inputs, in the type of the input. For doubles, write out the old defaults too.
  up:
    - when: surely(input.dtype != DOUBLE)
      set:
        min: like(min, input) if given(min) else None
        max: like(max, input) if given(max) else None
    - opset: 15
      body: output = Self(input, like(min, input), like(max, input))
  down_in_words: >-
    Move constant bounds to attributes. If they are computed, cross, or need more than 32 bits, use Max and Min.
  down:
    # An attribute holds 32 bits, and so does its default. onnxruntime refuses attributes that cross.
    - when: >-
        not known((low, high))
        or low is not None and high is not None and low > high
        or input.dtype == DOUBLE and not surely(all(b is not None and cast(b, FLOAT) == b for b in (low, high)))
      body: |
        # A bound that is left out is the end of the type's range, which an infinity lies beyond.
        largest = 1.7976931348623157e308 if input.dtype == DOUBLE else 3.4028234663852886e38
        least, most = (
            like(end, input) if bound is None else Squeeze(bound) if surely(bound.rank > 0) else bound
            for bound, end in ((min, -largest), (max, largest))
        )
        output = Min(Max(input, least), most)

examples:
  - title: Limiting to the interval from 0 to 6
    inputs:
      input: {type: float, data: [-2, 3, 8]}
      min: {type: float, data: 0}
      max: {type: float, data: 6}
    outputs:
      output: {type: float, data: [0, 3, 6]}
  - title: Only an upper bound
    inputs:
      input: {type: float, data: [-2, 3, 8]}
      max: {type: float, data: 6}
    outputs:
      output: {type: float, data: [-2, 3, 6]}
  - title: A bound cannot vary by position
    inputs:
      input: {type: float, shape: [3]}
      min: {type: float, shape: [3]}
    breaks: scalar-bounds

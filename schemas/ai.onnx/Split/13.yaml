extends: 11
changes:
  - The lengths are an input instead of an attribute.
  - Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true
  - name: split
    type: int64
    optional: true
    shape: (_,)
    differentiable: false
    description: The length of each part.

outputs:
  - name: outputs
    differentiable: true

attributes:
  split: null

let:
  stated: split.value

migrate:
  down_in_words: Move a constant `split` to the attribute. If it is computed, use a Slice for each output.
  down:
    - when: not known(stated)
      body: |
        ends = CumSum(split, const(0))
        starts = Sub(ends, split)
        along = const((axis,))
        outputs = (
            Slice(input, Gather(starts, const((i,))), Gather(ends, const((i,))), along)
            for i in range(output_count)
        )

examples:
  - title: Two halves
    inputs:
      input: {type: float, data: [1, 2, 3, 4]}
    outputs:
      outputs: [{type: float, data: [1, 2]}, {type: float, data: [3, 4]}]
  - title: One column and the rest
    attributes: {axis: 1}
    inputs:
      input: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      split: {type: int64, data: [1, 2]}
    outputs:
      outputs: [{type: float, data: [[1], [4]]}, {type: float, data: [[2, 3], [5, 6]]}]
  - title: Each output has one length
    inputs:
      input: {type: float, shape: [4]}
      split: {type: int64, data: [1, 3]}
    breaks: one-length-each
  - title: A length is negative
    inputs:
      input: {type: float, shape: [N]}
      split: {type: int64, data: [-1]}
    breaks: lengths-not-negative
  - title: The parts cover the axis
    inputs:
      input: {type: float, shape: [4]}
      split: {type: int64, data: [3]}
    breaks: lengths-add-up
  - title: Five elements have no equal halves
    inputs:
      input: {type: float, shape: [5]}
    outputs:
      outputs: [{type: float}, {type: float}]
    breaks: equal-parts

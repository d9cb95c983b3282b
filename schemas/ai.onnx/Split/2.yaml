extends: 1
changes:
  - The lengths come only from the attribute, and `axis` has a default.
  - Accepts all integer types, complex numbers, bool and string.

types:
  T: [all_ir3]

inputs:
  - name: split
    remove: true

outputs:
  - name: outputs...
    remove: true
  - name: outputs
    type: T
    variadic: true
    shape: replace(input.shape, (at,), (lengths[index],))
    value: taken(input, (at,), (range(sum(lengths[:index]), sum(lengths[:index + 1])),))
    description: The parts, in order.

attributes:
  axis:
    computed_default: null
    default: 0
    description: The axis to cut.

let:
  stated: split

migrate:
  up_in_words: Give the lengths as the attribute `split`. If they are an input, that must be a constant.
  up:
    - set: {split: stated, split_input: null}

instead:
  - when: known(lengths)
    opset: 13
    body: |
      along = const((at,))
      outputs = ()
      for i in range(output_count):
          start = sum(lengths[:i])
          outputs = (*outputs, Slice(input, const((start,)), const((start + lengths[i],)), along))

draw:
  split:
    keep: false
    among: >-
      ((*repeat(1, output_count - 1), total - output_count + 1), (total - output_count + 1, *repeat(1,
      output_count - 1)), (*repeat(total // 3, output_count - 1), total - total // 3 * (output_count - 1)))

examples:
  - title: Two halves
    inputs:
      input: {type: float, data: [1, 2, 3, 4]}
    outputs:
      outputs: [{type: float, data: [1, 2]}, {type: float, data: [3, 4]}]
  - title: One column and the rest
    attributes: {axis: 1, split: [1, 2]}
    inputs:
      input: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
    outputs:
      outputs: [{type: float, data: [[1], [4]]}, {type: float, data: [[2, 3], [5, 6]]}]

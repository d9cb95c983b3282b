extends: 13
changes: Without `split`, the attribute `num_outputs` is required, and the last part may be shorter.
description: |
  Each output takes the next stretch of `axis`, and keeps all other dims. A node sets the lengths in
  exactly one of two ways:

  - `split` lists them. They add up to the dim $d$ of the axis, and may be 0.
  - `num_outputs` is a count $n$. Every part has the length $\lceil d / n \rceil$, except the last,
    which takes what is left.

attributes:
  num_outputs:
    type: int
    min: 1
    description: The number of parts, which is also the number of the node's outputs.

let:
  share: ceil_div(total, output_count)
  lengths: >-
    (*repeat(share, output_count - 1), total - share * (output_count - 1)) if stated is None else stated

require:
  equal-parts: null
  split-or-count:
    that: (split is None) != (num_outputs is None)
    message: Exactly one of the input split and the attribute num_outputs must be given.
    hint: for equal parts, set num_outputs to {output_count} and leave split out.
  count-of-outputs:
    that: num_outputs is None or num_outputs == output_count
    message: num_outputs is {num_outputs}, but the node has {output_count} outputs.

migrate:
  up_in_words: If the node has no `split`, set `num_outputs` to its number of outputs.
  up:
    - when: split is None
      set: {num_outputs: output_count}
  down_in_words: Drop `num_outputs`. If the axis may not divide evenly, give the lengths as `split`.
  down:
    - when: split is not None or surely(total % output_count == 0)
      set: {num_outputs: null}
    - when: known(lengths)
      set: {num_outputs: null, split: const(lengths)}
    - body: |
        whole = Gather(Shape(input), const((axis,)))
        others = const((output_count - 1,))
        part = Div(Add(whole, others), const((output_count,)))
        parts = Concat(*repeat(part, output_count - 1), Sub(whole, Mul(part, others)), axis=0)
        outputs = Self(input, parts, _outputs=output_count)

draw:
  num_outputs: {is: output_count}

examples:
  remove:
    - Two halves
    - Five elements have no equal halves
  add:
    - title: The last part is shorter
      attributes: {num_outputs: 2}
      inputs:
        input: {type: float, data: [1, 2, 3, 4, 5]}
      outputs:
        outputs: [{type: float, data: [1, 2, 3]}, {type: float, data: [4, 5]}]
    - title: The lengths must come from somewhere
      inputs:
        input: {type: float, shape: [4]}
      breaks: split-or-count
    - title: The count is that of the outputs
      attributes: {num_outputs: 2}
      inputs:
        input: {type: float, shape: [4]}
      breaks: count-of-outputs

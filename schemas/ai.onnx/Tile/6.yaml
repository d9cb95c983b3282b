extends: 1
changes:
  - Takes one count for each axis in `repeats`, in place of `tiles` and `axis`.
  - Accepts all integer types, complex numbers, bool and string.
summary: Repeats a tensor along each of its axes.
description: |
  With $d_k$ as the dims of `input` and $r_k$ as the counts, the result has the dims $d_k r_k$, and

  $$\text{output}[i_0, i_1, \dots] = \text{input}[i_0 \bmod d_0, \; i_1 \bmod d_1, \dots]$$

  A count of 0 empties its axis. The counts never add axes, as they can in NumPy.

types:
  T: [all_ir3]

inputs:
  - name: tiles
    remove: true
  - name: axis
    remove: true
  - name: repeats
    type: T1
    shape: (input.rank,)
    description: The number of copies $r_k$ along each axis.

outputs:
  - name: output
    shape: result
    value: (element_at(input, (i % d for i, d in zip(place, input.shape))) for place in places(result))
    spread: unordered(input)
    description: The copies.

let:
  at: null
  result: (d * r for d, r in zip(input.shape, repeats.value))

require:
  counts-not-negative:
    that: all(r >= 0 for r in repeats.value)
    message: A number of copies cannot be negative, but repeats is {repeats.value}.

migrate:
  up_in_words: Give a vector of repeats that has `tiles` at `axis`, and 1 everywhere else.
  up:
    - when: not known((tiles.item, at, input.rank))
      impossible: >-
        From opset 6 on Tile takes a count for each axis, so tiles and axis must be known before the model runs.
    - body: output = Tile(input, const(replace(repeat(1, input.rank), (at,), (floor(tiles.item),))))
  down_in_words: Use one Tile for each axis. The repeats must be a constant.
  down:
    - body: |
        output = input
        for a, times in enumerate(repeats.value):
            output = Tile(output, like(times, input), like(a, input))

instead:
  - when: all(1 <= times <= 64 for times in repeats.value)
    opset: 13
    body: |
      output = input
      for along, times in enumerate(repeats.value):
          if times > 1:
              output = Concat(*repeat(output, times), axis=along)

draw:
  tiles: null
  axis: null
  repeats:
    among: (0, 1, 1, 1, 1, 2, 2, 2, 3)

examples:
  - title: Two by three copies of a row
    inputs:
      input: {type: float, data: [[1, 2]]}
      repeats: {type: int64, data: [2, 3]}
    outputs:
      output: {type: float, data: [[1, 2, 1, 2, 1, 2], [1, 2, 1, 2, 1, 2]]}
  - title: There is a count for every axis
    inputs:
      input: {type: float, shape: [2, 3]}
      repeats: {type: int64, data: [2]}
    breaks: dim-mismatch
  - title: A count is negative
    inputs:
      input: {type: float, shape: [N]}
      repeats: {type: int64, data: [-1]}
    breaks: counts-not-negative

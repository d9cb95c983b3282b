extends: 13
changes: Adds the input `axes`, to pad only some of them.

types:
  Tind: [int32, int64]

inputs:
  - name: axes
    type: Tind
    optional: true
    shape: (_,)
    differentiable: false
    description: >-
      The axes to pad, each at most once. A negative one counts from the last. Without it, all of them.
  - name: pads
    description: The amounts, two for each padded axis.

let:
  at: range(data.rank) if axes is None else normalize_axes(axes.value, data.rank)

migrate:
  down_in_words: Drop `axes`, and give `pads` for every axis, with zeros for the others.
  down:
    - when: axes is not None and known(at) and known(amounts) and known(data.rank)
      body: |
        sides_at = (*at, *(a + data.rank for a in at))
        output = Self(data, const(replace(repeat(0, 2 * data.rank), sides_at, amounts)), constant_value)
    - when: axes is not None
      body: |
        rank = Shape(Shape(data))
        front = Mod(Cast(axes, to=INT64), rank)
        none = Expand(const(0), Add(rank, rank))
        output = Self(data, ScatterElements(none, Concat(front, Add(front, rank), axis=0), pads), constant_value)

draw:
  axes:
    shapes: ((n,) for n in range(1, data.rank + 1))
    order: distinct
    min: -data.rank
    max: data.rank - 1

examples:
  add:
    - title: Only the last axis
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
        pads: {type: int64, data: [0, 1]}
        axes: {type: int64, data: [-1]}
      outputs:
        output: {type: float, data: [[1, 2, 0], [3, 4, 0]]}

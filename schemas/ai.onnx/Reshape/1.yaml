use: legacy_in_place
category: shape
summary: Gives a tensor another shape, keeping its elements in row-major order.
known_as: {pytorch: [reshape, view, unflatten], numpy: [reshape, ravel], tensorflow: [reshape]}
description: |
  The result holds the same elements as `data`, in the same row-major order, so both shapes must
  have the same product. An empty `shape` makes a scalar. Two entries of `shape` are special:

  - `0` copies the dim that `data` has at the same position.
  - `-1`, which may occur once, stands for whatever dim makes the products equal.

types:
  T: [floats]

inputs:
  - name: data
    type: T
    description: The tensor whose elements are regrouped.

outputs:
  - name: reshaped
    type: T
    shape: result
    value: data.value
    spread: data.spread
    description: The elements of `data` under the new shape.

attributes:
  shape:
    type: ints
    description: The dims of the result, with `0` and `-1` as described above.

let:
  entries: default(shape, unknown)
  # What each entry stands for. A symbolic one may turn out to be 0 or -1.
  unsure: symbolic_positions(entries)
  meant: replace(entries, unsure, meanings) if unsure else entries
  # The dim in its place is as good as a 0, which is left out of the products.
  meanings: >-
    ((0 if inferred else entries[i]) if surely(i < data.rank and data.shape[i] == entries[i])
    else entries[i] if granted(entries[i] >= 1) else if_zero[i] for i in unsure)
  # One that may be 0 gets the exact formula if it is a size. If it is a count of data, it is known only where a
  # 0 leaves no elements, and so can copy nothing but a 0.
  if_zero: >-
    (unknown if known(d) or not granted(d >= 0)
    else d if surely(i >= data.rank)
    else d + data.shape[i] * (1 - min(d, 1)) if follows_sizes(d)
    else d if surely(data.size % d == 0) and granted(all(e >= 1 for j, e in enumerate(entries) if j != i))
    else unknown for i, d in enumerate(entries))
  copied: positions_of(meant, 0)
  inferred: positions_of(entries, -1)
  # Copied dims are left out of both products, so that an empty or unknown one does no harm.
  to_spread: prod(without_axes(data.shape, copied))
  stated: prod(without_axes(meant, (*copied, *inferred)))
  with_copies: replace(meant, copied, (data.shape[i] for i in copied)) if copied else meant
  result: replace(with_copies, inferred, (to_spread // stated,)) if inferred else with_copies

require:
  entry-range:
    that: all(d >= -1 for d in entries)
    message: The shape {entries} has an entry below -1.
  one-inferred-dim:
    that: len(inferred) <= 1
    message: The shape {entries} has -1 more than once.
  copied-dim-exists:
    that: not copied or copied[-1] < data.rank
    message: A 0 in the shape {entries} copies a dim that {data.shape} does not have.
  same-size:
    that: prod(result) == data.size
    message: Cannot reshape {data.shape}, which has {data.size} elements, to {entries}.

casting: {role: moves}

draw:
  shape:
    among: >-
      ((-1,), (data.size,), reversed(data.shape), (0, -1), (-1, *data.shape[-1:]), (1, *data.shape),
      (*repeat(0, data.rank), 1), (prod(data.shape[:2]), *data.shape[2:]), (2, -1) if data.size % 2 == 0
      else (-1, 1))

examples:
  - title: Regrouping six elements
    attributes: {shape: [3, -1]}
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
    outputs:
      reshaped: {type: float, data: [[1, 2], [3, 4], [5, 6]]}

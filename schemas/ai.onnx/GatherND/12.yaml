extends: 11
changes: Adds `batch_dims`, to pick within each item of a batch.
description: |
  The last axis of `indices` holds tuples of $k$ coordinates. The first $b$ axes of `data` and `indices`
  form a batch, and have equal dims. Within an item of the batch, a tuple addresses the next $k$ axes of
  `data`, and stands for everything on the remaining ones:

  $$
  \text{output}[p] = \text{data}[p_0, \dots, p_{b-1}, \text{indices}[p, 0], \dots, \text{indices}[p, k -
  1]]
  $$

  Here $p$ runs over all axes of `indices` but the last. A negative coordinate counts from the end of its
  axis, and one outside the axis is an error.

attributes:
  batch_dims:
    type: int
    default: 0
    min: 0
    description: The number $b$ of leading axes that form the batch.

let:
  first: batch_dims

require:
  batch-rank:
    that: first < data.rank and first < indices.rank
    message: batch_dims is {first}, which must be below the ranks of {data.shape} and {indices.shape}.
  same-batch:
    that: data.shape[:first] == indices.shape[:first]
    message: The data {data.shape} and the indices {indices.shape} must agree on their first {first} dims.

migrate:
  down_in_words: Drop `batch_dims`, and put the coordinates of its place in the batch before each tuple of indices.
  down:
    - when: batch_dims
      body: |
        # Each tuple gains the coordinates of its own place in the batch.
        dims = Shape(indices)
        column = Concat(Slice(dims, const((0,)), const((-1,))), const((1,)), axis=0)
        counts = (Range(const(0), Gather(dims, const(a)), const(1)) for a in range(batch_dims))
        items = (Unsqueeze(each, axes=range(1, indices.rank - a)) for a, each in enumerate(counts))
        output = Self(data, Concat(*(Expand(each, column) for each in items), indices, axis=-1))

draw:
  batch_dims: {max: data.rank - 1}
  picks:
    is: (*data.shape[:first], *picks[first:])

examples:
  add:
    - title: One element from each row
      attributes: {batch_dims: 1}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
        indices: {type: int64, data: [[1], [0]]}
      outputs:
        output: {type: float, data: [2, 3]}
    - title: The batch cannot take in the tuples
      attributes: {batch_dims: 1}
      inputs:
        data: {type: float, shape: [1, 2]}
        indices: {type: int64, shape: [1]}
      breaks: batch-rank
    - title: The batches differ
      attributes: {batch_dims: 1}
      inputs:
        data: {type: float, shape: [2, 5]}
        indices: {type: int64, shape: [3, 1]}
      breaks: same-batch

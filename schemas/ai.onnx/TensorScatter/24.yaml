category: indexing
summary: Writes a run of new steps into a fixed-size cache, at an offset for each item of a batch.
description: |
  The result starts as a copy of `past_cache`. For the item $b$ of the batch, step $t$ of `update` lands
  at the position $w_b + t$ of `axis`, and all other coordinates stay as they are.

  This keeps the keys or values of attention in a buffer that never grows, which a runtime can update in
  place.

types:
  T: [all_ir12]

inputs:
  - name: past_cache
    type: T
    shape: (batch, _, *_)
    differentiable: true
    description: The cache before the update. Its first axis is the batch.
  - name: update
    type: T
    differentiable: true
    description: The new steps. They have the dims of the cache, but may be fewer on `axis`.
  - name: write_indices
    type: int64
    optional: true
    shape: (batch,)
    differentiable: false
    description: The offsets $w_b$. Without them, every item is written from position 0.

outputs:
  - name: present_cache
    type: T
    shape: having_axes(past_cache.shape, (axis,))
    differentiable: true
    description: The cache after the update.

attributes:
  axis:
    type: int
    default: -2
    description: The axis of the steps, which cannot be the first. A negative one counts from the last.
  mode:
    type: string
    default: linear
    description: What happens at the end of the cache.
    values:
      linear: All steps must fit before it.
      circular: Each position is taken modulo the length of the cache.

let:
  at: normalize_axis(axis, past_cache.rank)
  room: past_cache.shape[at]

require:
  not-the-batch:
    that: at != 0
    message: Axis {axis} is the batch, and cannot hold the steps.
  update-shape:
    that: >-
      update.rank == past_cache.rank and all(n <= d if a == at else n == d
      for a, (n, d) in enumerate(zip(update.shape, past_cache.shape)))
    message: The update {update.shape} does not fit the cache {past_cache.shape} along axis {at}.
  steps-fit:
    that: mode == "circular" or all(w + update.shape[at] <= room for w in default(write_indices.value, ()))
    message: From the offsets {write_indices.value}, {update.shape[at]} steps overrun a cache of {room}.

migrate:
  down_in_words: Work out the position of each update along the axis, and use ScatterElements.
  down:
    - body: |
        steps = Range(const(0), Gather(Shape(update), const(at)), const(1))
        spots = Reshape(steps, const((-1, *repeat(1, past_cache.rank - at - 1))))
        if write_indices is not None:
            spots = Add(spots, Unsqueeze(write_indices, const(range(1, past_cache.rank))))
        if mode == "circular":
            spots = Mod(spots, Gather(Shape(past_cache), const(at)))
        present_cache = ScatterElements(past_cache, Expand(spots, Shape(update)), update, axis=at)

draw:
  axis:
    among: (*range(1 - past_cache.rank, 0), *range(1, past_cache.rank))
  update:
    shapes: (replace(past_cache.shape, (at,), (n,)) for n in range(1, room + 1))
  write_indices:
    min: 0
    max: room + 2 if mode == "circular" else room - update.shape[at]

examples:
  - title: Appending one step to each item
    attributes: {axis: 1}
    inputs:
      past_cache: {type: float, data: [[1, 0, 0], [2, 3, 0]]}
      update: {type: float, data: [[8], [9]]}
      write_indices: {type: int64, data: [1, 2]}
    outputs:
      present_cache: {type: float, data: [[1, 8, 0], [2, 3, 9]]}
  - title: The default axis of a matrix is its batch
    inputs:
      past_cache: {type: float, shape: [2, 4]}
      update: {type: float, shape: [2, 4]}
    breaks: not-the-batch
  - title: The update has another width
    inputs:
      past_cache: {type: float, shape: [2, 16, 8]}
      update: {type: float, shape: [2, 1, 4]}
    breaks: update-shape
  - title: The cache is full
    inputs:
      past_cache: {type: float, shape: [1, 4, 8]}
      update: {type: float, shape: [1, 1, 8]}
      write_indices: {type: int64, data: [4]}
    breaks: steps-fit

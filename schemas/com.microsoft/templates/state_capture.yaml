# Recording the first steps of each sequence, so that a speculative decoder can return to any of them.
parameters:
  capture_count: The input that says how many steps, or None.

attributes:
  state_update_capacity:
    type: int
    default: 0
    min: 0
    max: 8
    description: How many steps of each sequence `state_update` has room for.

require:
  capture-counts:
    that: (capture_count is not None) == (state_update_capacity > 0)
    message: >-
      capture_count goes with a positive state_update_capacity, and only with one. The capacity is
      {state_update_capacity}.

draw:
  capture_count: {min: 0, max: state_update_capacity}

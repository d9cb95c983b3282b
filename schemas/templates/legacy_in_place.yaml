# The first versions of many operators carry a hint for a memory planner.
attributes:
  consumed_inputs:
    type: ints
    description: A hint about which inputs may be overwritten. It never affects the result.

# For a version that drops `consumed_inputs`, which was only a hint about memory.
migrate:
  up:
    - set: {consumed_inputs: null}

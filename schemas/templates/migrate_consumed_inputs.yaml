# For a version that drops `consumed_inputs`, which was only a hint about memory.
migrate:
  up_in_words: Drop `consumed_inputs`.
  up:
    - set: {consumed_inputs: null}

# For a version that drops `output_sequence`, which only said whether `Y` may be left out.
migrate:
  up_in_words: Drop `output_sequence`.
  up:
    - set: {output_sequence: null}

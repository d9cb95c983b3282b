# For a version that drops `output_sequence`, which only said whether `Y` may be left out.
migrate:
  up:
    - set: {output_sequence: null}

extends: 10
changes: Allows negative `axes`.

inputs:
  - name: axes
    description: >-
      The axes to cut, each at most once. A negative one counts from the last. Without it, they are the
      first few, one for each start.

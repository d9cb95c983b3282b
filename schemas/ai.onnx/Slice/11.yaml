extends: 10
changes:
  - note: Allows negative `axes`.
    needed_when: axes is not None and any(a < 0 for a in axes.value)

inputs:
  - name: axes
    description: >-
      The axes to cut, each at most once. A negative one counts from the last. Without it, they are the
      first few, one for each start.

migrate:
  down_in_words: Add the rank to each negative entry of `axes`.
  down:
    - when: as needed
      set:
        axes: like(at, axes) if known(at) else Mod(axes, like(Size(Shape(data)), axes))

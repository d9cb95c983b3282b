extends: 1
changes:
  - note: Allows negative `axes`.
    needed_when: any(a < 0 for a in default(axes, ()))

attributes:
  axes:
    description: The axes to remove. A negative one counts from the last.

require:
  negative-axis: null

migrate:
  down_in_words: Add the rank to each negative entry of `axes`, and sort them.
  down:
    # onnx's inference reads the axes of version 1 as if they were in order.
    - when: axes is not None and (axes != sorted(axes) or any(a < 0 for a in axes))
      set:
        axes: sorted(at) if any(a < 0 for a in axes) else sorted(axes)

examples:
  remove: [Counting from the back comes later]

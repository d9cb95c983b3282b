# Cast and CastLike from opset 21. An operator names the element type of its result `target`.
outputs:
  - name: output
    value: rounded if is_integer(target) and bits(target) < 8 else input.value

let:
  # Runtimes settle a tie in different ways.
  rounded: >-
    unknown if input.dtype == STRING else (either(floor(x + 0.5), ceil(x - 0.5)) for x in input.value)

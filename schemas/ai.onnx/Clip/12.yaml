extends: 11
changes: Accepts integers.

types:
  T:
    add: [integers]

migrate:
  down_in_words: For integers, use Max and Min.
  down:
    - when: is_integer(input.dtype)
      opset: 12
      body: |
        above = input if min is None else Max(input, Squeeze(min) if surely(min.rank > 0) else min)
        output = above if max is None else Min(above, Squeeze(max) if surely(max.rank > 0) else max)

casting: {role: compares}

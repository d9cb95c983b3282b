extends: 15
changes: Accepts a plain tensor or sequence, which gives true, and no input at all, which gives false.

types:
  O:
    add: [all_ir3, seq(all_ir3)]

inputs:
  - name: input
    optional: true
    description: The optional. A plain value counts as present, and an input that is left out as empty.

migrate:
  down_in_words: >-
    If the input is no optional, use a constant: true if there is an input, and false if not.
  down:
    - when: input is None or input.kind != "optional"
      body: output = const(input is not None and input.kind != "optional")

extends: 15
changes: Accepts a plain tensor or sequence, and passes it through.

types:
  O:
    add: [all_ir3, seq(all_ir3)]

inputs:
  - name: input
    description: The optional, or a plain value, which passes through.

migrate:
  down_in_words: If the input is no optional, use Identity.
  down:
    - when: surely(input.kind != "optional")
      body: output = Identity(input)

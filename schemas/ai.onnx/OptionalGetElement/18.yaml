extends: 15
changes: Accepts a plain tensor or sequence, and passes it through.

types:
  O:
    add: [all_ir3, seq(all_ir3)]

inputs:
  - name: input
    description: The optional, or a plain value, which passes through.

migrate:
  down:
    - when: surely(input.kind != "optional")
      body: output = Identity(input)

extends: 13
changes: Accepts sequences of tensors. The type variable `T` is now called `V`.

types:
  T: null
  V: [all_ir4, seq(all_ir3)]

inputs:
  - name: input
    type: V

outputs:
  - name: output
    type: V

migrate:
  down_in_words: For a sequence, insert an item and erase it again.
  down:
    - when: surely(input.kind == "seq")
      body: |
        filler = const(("" if input.element.dtype == STRING else 0,), input.element.dtype)
        output = SequenceErase(SequenceInsert(input, filler))

extends: 1
use: migrate_output_sequence
changes: Drops `output_sequence`. The standard's formulas now transpose `R`, as runtimes always did.

attributes:
  output_sequence: null

let:
  batch_first: "False"

instead:
  # The steps, written out.
  - when: >-
      known((steps, batch, hidden)) and 1 <= steps <= 256 and batch >= 1
      and clip is None and not given(activations) and not input_forget and not batch_first
    opset: 13
    body: |
      zeros = like(repeat(repeat(0.0, hidden), batch), X)
      lengths = None if sequence_lens is None else Unsqueeze(sequence_lens, const((1,)))
      passes, last_h, last_c = (), (), ()
      for way in range(directions):
          pick = const(way, INT32)
          fed = MatMul(X, Transpose(Gather(W, pick)))
          recurrence = Transpose(Gather(R, pick))
          if B is not None:
              outer_bias, inner_bias = Split(Gather(B, pick))
              fed = Add(fed, Add(outer_bias, inner_bias))
          if P is not None:
              admit_peep, emit_peep, keep_peep = Split(Gather(P, pick))
          h = zeros if initial_h is None else Gather(initial_h, pick)
          cell = zeros if initial_c is None else Gather(initial_c, pick)
          is_backward = way == 1 or direction == "reverse"
          seen = ()
          for t in reversed(range(steps)) if is_backward else range(steps):
              sums = Add(Gather(fed, const(t, INT32)), MatMul(h, recurrence))
              admit, emit, keep, new = Split(sums, axis=1)
              if P is not None:
                  admit, keep = Add(admit, Mul(admit_peep, cell)), Add(keep, Mul(keep_peep, cell))
              stored = Add(Mul(Sigmoid(keep), cell), Mul(Sigmoid(admit), Tanh(new)))
              shown = Mul(Sigmoid(emit if P is None else Add(emit, Mul(emit_peep, stored))), Tanh(stored))
              if sequence_lens is None:
                  h, cell = shown, stored
              else:
                  goes_on = Less(const(t, INT32), lengths)
                  h, cell, shown = (Where(goes_on, *pair) for pair in ((shown, h), (stored, cell), (shown, zeros)))
              seen = (shown, *seen) if is_backward else (*seen, shown)
          if sequence_lens is not None:
              # An item without steps ends with zeros, as in onnxruntime.
              h, cell = (Where(Less(const(0, INT32), lengths), each, zeros) for each in (h, cell))
          passes = (*passes, Concat(*(Unsqueeze(each, const((0, 1))) for each in seen), axis=0))
          last_h = (*last_h, Unsqueeze(h, const((0,))))
          last_c = (*last_c, Unsqueeze(cell, const((0,))))
      Y = Concat(*passes, axis=1)
      Y_h = Concat(*last_h, axis=0)
      Y_c = Concat(*last_c, axis=0)

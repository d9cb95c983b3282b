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
      and sequence_lens is None and clip is None and not given(activations)
      and P is None and not input_forget and not batch_first
    opset: 13
    body: |
      zeros = like(repeat(repeat(0.0, hidden), batch), X)
      passes, last_h, last_c = (), (), ()
      for way in range(directions):
          pick = const(way, INT32)
          fed = MatMul(X, Transpose(Gather(W, pick)))
          recurrence = Transpose(Gather(R, pick))
          if B is not None:
              outer_bias, inner_bias = Split(Gather(B, pick))
              fed = Add(fed, Add(outer_bias, inner_bias))
          h = zeros if initial_h is None else Gather(initial_h, pick)
          cell = zeros if initial_c is None else Gather(initial_c, pick)
          is_backward = way == 1 or direction == "reverse"
          seen = ()
          for t in reversed(range(steps)) if is_backward else range(steps):
              sums = Add(Gather(fed, const(t, INT32)), MatMul(h, recurrence))
              admit, emit, keep, new = Split(sums, axis=1)
              cell = Add(Mul(Sigmoid(keep), cell), Mul(Sigmoid(admit), Tanh(new)))
              h = Mul(Sigmoid(emit), Tanh(cell))
              seen = (h, *seen) if is_backward else (*seen, h)
          passes = (*passes, Concat(*(Unsqueeze(each, const((0, 1))) for each in seen), axis=0))
          last_h = (*last_h, Unsqueeze(h, const((0,))))
          last_c = (*last_c, Unsqueeze(cell, const((0,))))
      Y = Concat(*passes, axis=1)
      Y_h = Concat(*last_h, axis=0)
      Y_c = Concat(*last_c, axis=0)

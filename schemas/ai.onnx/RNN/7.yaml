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
      and sequence_lens is None and clip is None and not given(activations) and not batch_first
    opset: 13
    body: |
      zeros = like(repeat(repeat(0.0, hidden), batch), X)
      passes, last_h = (), ()
      for way in range(directions):
          pick = const(way, INT32)
          fed = MatMul(X, Transpose(Gather(W, pick)))
          recurrence = Transpose(Gather(R, pick))
          if B is not None:
              outer_bias, inner_bias = Split(Gather(B, pick))
              fed = Add(fed, Add(outer_bias, inner_bias))
          h = zeros if initial_h is None else Gather(initial_h, pick)
          is_backward = way == 1 or direction == "reverse"
          seen = ()
          for t in reversed(range(steps)) if is_backward else range(steps):
              h = Tanh(Add(Gather(fed, const(t, INT32)), MatMul(h, recurrence)))
              seen = (h, *seen) if is_backward else (*seen, h)
          passes = (*passes, Concat(*(Unsqueeze(each, const((0, 1))) for each in seen), axis=0))
          last_h = (*last_h, Unsqueeze(h, const((0,))))
      Y = Concat(*passes, axis=1)
      Y_h = Concat(*last_h, axis=0)

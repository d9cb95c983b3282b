extends: 3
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
          update_r, reset_r, new_r = Split(Transpose(Gather(R, pick)), axis=1)
          biases = like(repeat(0.0, 6 * hidden), X) if B is None else Gather(B, pick)
          outer_bias, update_b, reset_b, new_b = Split(biases, const((3 * hidden, hidden, hidden, hidden)))
          fed = Add(fed, outer_bias)
          h = zeros if initial_h is None else Gather(initial_h, pick)
          is_backward = way == 1 or direction == "reverse"
          seen = ()
          for t in reversed(range(steps)) if is_backward else range(steps):
              update_x, reset_x, new_x = Split(Gather(fed, const(t, INT32)), axis=1)
              update = Sigmoid(Add(update_x, Add(MatMul(h, update_r), update_b)))
              reset = Sigmoid(Add(reset_x, Add(MatMul(h, reset_r), reset_b)))
              if linear_before_reset:
                  recalled = Mul(reset, Add(MatMul(h, new_r), new_b))
              else:
                  recalled = Add(MatMul(Mul(reset, h), new_r), new_b)
              h = Add(Mul(Sub(like(1, X), update), Tanh(Add(new_x, recalled))), Mul(update, h))
              seen = (h, *seen) if is_backward else (*seen, h)
          passes = (*passes, Concat(*(Unsqueeze(each, const((0, 1))) for each in seen), axis=0))
          last_h = (*last_h, Unsqueeze(h, const((0,))))
      Y = Concat(*passes, axis=1)
      Y_h = Concat(*last_h, axis=0)

# Attention over tokens from which RemovePadding has taken the padding.
parameters:
  tokens: The number of tokens in all items.
  value_size: The number of features in the values of all heads.

defines:
  batch: The number of items.

use: [attention_heads, attention_scale, attention_bias]

types:
  T: [float, float16]
  M: [int32]

inputs:
  - name: token_offset
    type: M
    shape: (batch, steps)
    description: Where each token stood in the padded batch, as `RemovePadding` gives it.
  - name: cumulative_sequence_length
    type: M
    shape: (batch + 1,)
    description: The row at which each item starts, and last the number of tokens.

outputs:
  - name: output
    type: T
    shape: (tokens, value_size)
    description: The mixed values $Y$, a row for each token, with the heads side by side.

let:
  total: steps

draw:
  token_offset: {is: range(batch * steps)}
  tokens: {is: batch * steps}
  cumulative_sequence_length: {is: (steps * i for i in range(batch + 1))}

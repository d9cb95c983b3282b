# An addend of the scores.
parameters:
  batch: The number of items.
  num_heads: The number of heads.
  steps: The number of queries.
  total: The number of keys.

inputs:
  - name: attention_bias
    type: T
    optional: true
    shape: (bias_batch, bias_heads, steps, total)
    description: >-
      The addend $B$ of the scores, by item, head, query and key. Items or heads share it if their dim is 1.

require:
  bias-shape:
    that: attention_bias is None or (bias_batch in (1, batch) and bias_heads in (1, num_heads))
    message: >-
      attention_bias has shape {attention_bias.shape}, which does not fit {batch} items of {num_heads} heads.

draw:
  bias_batch:
    among: (1, batch)
  bias_heads:
    among: (1, num_heads)

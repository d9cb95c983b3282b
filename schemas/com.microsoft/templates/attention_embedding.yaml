# The first layer of BERT, with tables in floating point or quantized.
defines:
  batch: The number of items.
  steps: The number of tokens in each.
  hidden: The length of an embedding.

category: normalization

inputs:
  - name: input_ids
    type: T1
    shape: (batch, steps)
    description: Each token's row in the table of words, by item and step.
  - name: segment_ids
    type: T1
    optional: true
    shape: (batch, steps)
    description: Each token's row in the table of segments.
  - name: segment_embedding
    optional: true
    shape: (_, hidden)
    description: The table of segments.
  - name: mask
    type: T1
    optional: true
    shape: (batch, steps)
    description: 1 for each real token, and 0 for the padding after them.

attributes:
  epsilon:
    type: float
    default: 1.0e-12
    min: 0
    description: The number $\epsilon$, which keeps the divisor away from zero.

draw:
  positions: {min: steps}
  hidden: {min: 1}
  position_batch:
    among: (1, batch)
  position_ids: {min: 0, max: positions - 1}
  mask:
    is: (1 if i < ceil_div(steps, 2) else 0 for _ in range(batch) for i in range(steps))

tolerance: 1.0e-3

# Attention in several heads.
category: attention

attributes:
  num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads of queries.

tolerance: 1.0e-3

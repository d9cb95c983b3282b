# Self-attention on 8-bit codes in the orders of cuBLASLt.
parameters:
  width: The number of features in all heads.

attributes:
  num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads.
  order_input:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `input` in memory, as in QuantizeWithOrder.
  order_output:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of `output` in memory.
  order_weight:
    type: int
    required: true
    min: 0
    max: 4
    description: The order of the weights in memory.

require:
  whole-heads:
    that: width % num_heads == 0
    message: >-
      {width} features do not divide into {num_heads} heads.

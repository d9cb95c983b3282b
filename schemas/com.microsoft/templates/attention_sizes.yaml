# Values of another width than queries and keys.
parameters:
  columns: The number of columns in the weights.

defines:
  sizes: How many of them go to queries, keys and values.

attributes:
  qkv_hidden_sizes:
    type: ints
    computed_default: sizes
    min: 1
    description: >-
      How many columns of the weights give queries, keys and values. The first two are equal. Without it, a
      third each.

let:
  sizes: qkv_hidden_sizes if qkv_hidden_sizes and len(qkv_hidden_sizes) == 3 else repeat(columns // 3, 3)

require:
  three-sizes:
    that: not qkv_hidden_sizes or (len(qkv_hidden_sizes) == 3 and sizes[0] == sizes[1])
    message: >-
      qkv_hidden_sizes is {qkv_hidden_sizes}, but must be three numbers, of which the first two are equal.

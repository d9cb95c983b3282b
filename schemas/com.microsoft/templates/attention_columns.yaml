# Weights whose columns give queries, keys and values.
parameters:
  columns: The number of columns.
  sizes: How many of them go to each of the three.

use: attention_heads

require:
  three-parts:
    that: sum(sizes) == columns
    message: The weights have {columns} columns, but queries, keys and values take {sizes}.
  whole-heads:
    that: all(size % num_heads == 0 for size in sizes)
    message: Queries, keys and values of {sizes} features do not divide into {num_heads} heads.

# The optional hiding of later keys, in Attention, QAttention and MultiHeadAttention.
defines:
  lowest: The score of a hidden key.

attributes:
  unidirectional:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, query $i$ sees only the keys up to $i + p$, where $p$ is the number of past keys. For a later key,
      $M$ is the lowest finite float. The last query sees every key.

let:
  lowest: -3.4028234663852886e+38

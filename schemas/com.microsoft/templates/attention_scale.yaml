# The factor on the product of a query and a key.
attributes:
  scale:
    type: float
    description: >-
      The factor $s$ on the scores. Without it, or if it is 0, 1 over the root of the number of features in a
      query head.

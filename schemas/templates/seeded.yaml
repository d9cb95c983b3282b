# An operator that draws random numbers.
category: random

attributes:
  seed:
    type: float
    description: >-
      The seed of the generator. Without it, a runtime picks one. Even with it, runtimes need not draw the
      same numbers.

open:
  random:
    reason: The numbers are random.

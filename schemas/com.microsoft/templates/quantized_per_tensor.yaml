# One scale and one zero point for each tensor.
parameters:
  parameters: The inputs that hold them, with None for one that is left out.

require:
  per-tensor:
    that: all(p.size == 1 and p.rank <= 1 for p in parameters if p is not None)
    message: >-
      Each scale and zero point must be one number, but their shapes are {(p.shape for p in parameters if p
      is not None)}.

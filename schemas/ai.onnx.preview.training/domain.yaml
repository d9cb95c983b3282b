description: |
  Gradients and optimizer steps, for models that describe their own training. The operators are
  on trial, so their definitions may still change.

versions:
  min: 1
  max: 1
  last_release: 1

extends: 1
use: migrate_consumed_inputs
changes: Accepts any number of axes after the channels, and drops `consumed_inputs`.

inputs:
  - name: input
    shape: (_, c, *_)
    differentiable: true
    description: A batch, with the channels on axis 1.
  - name: scale
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: output
    differentiable: true

attributes:
  consumed_inputs: null

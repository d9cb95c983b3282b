extends: 9
changes: Use ScatterElements, which takes the same inputs and attribute.
deprecated: true

inputs:
  - name: data
    differentiable: true
  - name: indices
    differentiable: false
  - name: updates
    differentiable: true

outputs:
  - name: output
    differentiable: true

migrate:
  up:
    - body: output = ScatterElements(data, indices, updates, axis=axis)

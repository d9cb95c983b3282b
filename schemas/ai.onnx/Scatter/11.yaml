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
  up_in_words: Use ScatterElements, with the same inputs and axis.
  up:
    - body: output = ScatterElements(data, indices, updates, axis=axis)

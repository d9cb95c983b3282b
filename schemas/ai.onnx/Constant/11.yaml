extends: 9
changes: TODO

attributes:
  sparse_value:
    type: sparse_tensor
    description: TODO
  value:
    required: null

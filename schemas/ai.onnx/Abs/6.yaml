extends: 1
changes: Accepts all integer types, and drops `consumed_inputs`.

types:
  T:
    add: [integers]

attributes:
  consumed_inputs: null

extends: 1
changes: Requires `axis`, and accepts integers, booleans, strings and complex numbers.

types:
  T: [all_ir3]

attributes:
  axis:
    computed_default: null
    required: true
    description: The axis that grows.

migrate:
  up_in_words: Write out `axis`, whose default was 1.
  up:
    - when: axis is None
      set: {axis: 1}

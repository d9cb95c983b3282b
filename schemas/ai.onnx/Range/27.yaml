extends: 11
changes: TODO

types:
  T:
    add: [bfloat16, float16]

attributes:
  stash_type:
    type: int
    default: 1
    description: TODO

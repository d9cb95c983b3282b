extends: 13
changes: TODO
deterministic: unknown

attributes:
  mode:
    type: string
    default: DCR
    description: TODO

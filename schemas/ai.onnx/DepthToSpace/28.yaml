extends: 13
changes: TODO
deterministic: unknown

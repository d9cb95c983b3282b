extends: 3
changes: TODO
deprecated: true
